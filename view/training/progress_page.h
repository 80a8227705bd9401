#pragma once

#include "view/common/cards/action_card.h"
#include "view/common/cards/scrolling_page.h"
#include "view/library/report/bar_chart.h"
#include "view/library/report/line_chart.h"

#include <QComboBox>

namespace flipside {

/// The ladder of opponents, accuracy and rating over time, and the mastery of each idea.
class ProgressPage : public ScrollingPage {
    Q_OBJECT

public:
    static constexpr int mostPoints = 40;

    ProgressPage(int opponents, int ideas, QWidget* parent);

    /// Whose ladder and accuracy are shown, in the order of the model's list.
    QComboBox& games() const { return *games_; }
    void showLadder(const std::vector<ActionCard::Content>& rungs);
    ActionCard& rung(std::size_t index) const { return *rungs_[index]; }
    LineChart& accuracy() const { return *accuracy_; }
    LineChart& rating() const { return *rating_; }
    /// The ideas are shared out between two, which stand side by side if there is room.
    BarChart& mastery(std::size_t half) const { return *mastery_[half]; }

private:
    void addPair(const std::array<Chart*, 2>& charts);

    QComboBox* games_ = new QComboBox;
    std::vector<ActionCard*> rungs_;
    LineChart* accuracy_;
    LineChart* rating_;
    std::array<BarChart*, 2> mastery_;
};

} // namespace flipside
