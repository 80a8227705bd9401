#include "view/training/progress_page.h"

#include "view/common/cards/action_card.h"
#include "view/common/panel.h"

namespace flipside {

ProgressPage::ProgressPage(int ideas, QWidget* parent)
    : ScrollingPage(parent), rating_(new LineChart(mostRatings, this)) {
    rating_->setScale({.step = 100, .most = 10'000, .unit = {}});
    column().addWidget(new Panel(rating_, this));
    auto* halves = new CardGrid(20, 2);
    column().addWidget(halves);
    for (BarChart*& chart : mastery_) {
        chart = new BarChart(ideas, this);
        auto* panel = new Panel(chart, halves);
        panel->layout()->setAlignment(Qt::AlignTop);
        halves->add(panel);
    }
    setFocusProxy(&mastery_.front()->button(0));
}

} // namespace flipside
