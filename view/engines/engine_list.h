#pragma once

#include "view/shell/choice_menu.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace flipside {

/// The part of Preferences that lists the outside engines.
class EngineList : public QWidget {
    Q_OBJECT

public:
    explicit EngineList(QWidget* parent);

    void setEngines(const std::vector<Choice>& engines);
    void select(const QVariant& engine);
    QWidget* lastField() const { return remove_; }

signals:
    void addWanted();
    void editWanted(const QVariant& engine);
    void removeWanted(const QVariant& engine);

private:
    QVariant selected() const;

    QListWidget* list_ = new QListWidget(this);
    QLabel* invitation_ = new QLabel(this);
    QPushButton* add_ = new QPushButton(this);
    QPushButton* edit_ = new QPushButton(this);
    QPushButton* remove_ = new QPushButton(this);
};

} // namespace flipside
