#pragma once

#include <QDialog>
#include <QFormLayout>

#include <functional>

namespace flipside {

/// Rows of settings, each of which reports a change at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

    void addChoice(const QString& label, const QStringList& names, int current,
                   const std::function<void(int)>& chosen);
    void addSwitch(const QString& label, bool isOn, const std::function<void(bool)>& switched);
    /// Under the rows, as wide as the dialog. Its fields must be in the order of the Tab key.
    void addSection(QWidget* section, QWidget* lastField);

private:
    /// Keeps Close last in the order of the Tab key.
    void follow(QWidget* field);

    QFormLayout* form_ = new QFormLayout;
    QVBoxLayout* column_ = new QVBoxLayout;
    QPushButton* close_;
};

} // namespace flipside
