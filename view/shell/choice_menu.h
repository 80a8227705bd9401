#pragma once

#include <QActionGroup>
#include <QMenu>

#include <vector>

namespace flipside {

struct Choice {
    QVariant value;
    QString name;
    /// A second, quieter line.
    QString detail;
    QIcon picture;
    /// At the far end of the first line.
    QString aside;
    QString tip;
    /// Choices with the same heading stand together under it.
    QString group;
};

/// A menu from which one of several is chosen.
class ChoiceMenu : public QMenu {
    Q_OBJECT

public:
    explicit ChoiceMenu(QWidget* parent = nullptr);

    /// Shows each choice with its picture and its detail. Such a menu can hold nothing else.
    void illustrate();
    /// They stand above anything else that is in the menu.
    void setChoices(const std::vector<Choice>& choices);
    void setCurrent(const QVariant& value);

signals:
    void chosen(const QVariant& value);

private:
    QActionGroup group_{nullptr};
    QList<QAction*> headings_;
};

} // namespace flipside
