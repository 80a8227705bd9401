#pragma once

#include "model/session/statistics.h"
#include "view/shell/choice_menu.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QTabBar>
#include <QTableWidget>

namespace flipside {

/// How the player has done against each opponent, a game at a time.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// The value of each choice is its PlayerSpec.
    using Opponents = std::function<std::vector<Choice>(const Game&)>;

    StatisticsDialog(const Game& game, Opponents opponents, QWidget* parent);

    void read(Statistics statistics);

signals:
    void resetConfirmed();

private:
    void fill();
    void addRow(const Choice& opponent, const Tally& tally);
    void askToReset();

    Opponents opponents_;
    Statistics statistics_;
    QComboBox* game_ = new QComboBox(this);
    QTabBar* kind_ = new QTabBar(this);
    QTableWidget* table_ = new QTableWidget(this);
    QLabel* note_ = new QLabel(this);
};

} // namespace flipside
