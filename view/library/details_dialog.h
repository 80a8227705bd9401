#pragma once

#include "model/session/annotation.h"

#include <QDialog>
#include <QLineEdit>
#include <QTableWidget>

namespace flipside {

/// Edits the names, the event, the date and the tags of a game. What is not touched stays as it
/// was, also where it is too long to be shown whole.
class DetailsDialog : public QDialog {
    Q_OBJECT

public:
    DetailsDialog(GameInfo info, const PerSide<QString>& sideNames, QWidget* parent);

    GameInfo info() const;

private:
    void fillTags();

    GameInfo info_;
    PerSide<QLineEdit*> players_{new QLineEdit(this), new QLineEdit(this)};
    QLineEdit* event_ = new QLineEdit(this);
    QLineEdit* date_ = new QLineEdit(this);
    QLineEdit* labels_ = new QLineEdit(this);
    QTableWidget* tags_ = new QTableWidget(0, 1, this);
};

} // namespace flipside
