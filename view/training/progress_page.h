#pragma once

#include "view/common/cards/scrolling_page.h"
#include "view/library/report/bar_chart.h"
#include "view/library/report/line_chart.h"

namespace flipside {

/// The rating over time, and the mastery of each idea.
class ProgressPage : public ScrollingPage {
public:
    static constexpr int mostRatings = 40;

    ProgressPage(int ideas, QWidget* parent);

    LineChart& rating() const { return *rating_; }
    /// The ideas are shared out between two, which stand side by side if there is room.
    BarChart& mastery(std::size_t half) const { return *mastery_[half]; }

private:
    LineChart* rating_;
    std::array<BarChart*, 2> mastery_{};
};

} // namespace flipside
