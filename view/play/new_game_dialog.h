#pragma once

#include "model/session/game_options.h"
#include "view/shell/choice_menu.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace flipside {

class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// The id of each choice is the value of its PlayerSpec.
    NewGameDialog(const GameOptions& options, const std::vector<Choice>& opponents,
                  const PerSide<QString>& sideNames, QWidget* parent);

    GameOptions options() const;

private:
    QWidget* radioButtons(QButtonGroup* group, const QStringList& labels, int checked);
    void addStartRows(const GameOptions& options);
    void addClockRow(const GameOptions& options);
    void addCoachRow(const GameOptions& options);
    void showRowsForMode();

    GameOptions initial_;
    PerSide<QString> sideNames_;
    QFormLayout* form_ = new QFormLayout;
    QButtonGroup* modes_ = new QButtonGroup(this);
    QButtonGroup* sides_ = new QButtonGroup(this);
    QWidget* sideRow_ = nullptr;
    QComboBox* opponent_ = new QComboBox(this);
    QComboBox* secondOpponent_ = new QComboBox(this);
    QSpinBox* minutes_ = new QSpinBox(this);
    QSpinBox* increment_ = new QSpinBox(this);
    QComboBox* handicap_ = new QComboBox(this);
    QComboBox* receiver_ = new QComboBox(this);
    QCheckBox* dealt_ = new QCheckBox(this);
    QCheckBox* coached_ = new QCheckBox(this);
    QComboBox* strictness_ = new QComboBox(this);
    QLayout* coachRow_ = nullptr;
};

} // namespace flipside
