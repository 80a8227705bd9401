#include "view/common/cards/card_grid.h"

#include <QGridLayout>

#include <algorithm>

namespace flipside {

CardGrid::CardGrid(int leastWidth, int mostColumns, QWidget* parent)
    : QWidget(parent), grid_(new QGridLayout(this)), leastWidth_(leastWidth),
      mostColumns_(mostColumns) {
    grid_->setContentsMargins({});
    grid_->setSpacing(10);
    // The columns follow the width, and so must not hold it.
    setMinimumWidth(1);
}

void CardGrid::add(QWidget* card) {
    const int place = static_cast<int>(cards_.size());
    grid_->addWidget(card, place / columns_, place % columns_);
    cards_.push_back(card);
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/) {
    // A Japanese font's lines are hardly taller than its letters, which are no narrower for that.
    const int line = std::max(fontMetrics().height(), fontInfo().pixelSize() * 5 / 4);
    const int columns = std::clamp(width() / (leastWidth_ * line), 1, mostColumns_);
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    for (QWidget* card : std::exchange(cards_, {})) {
        grid_->removeWidget(card);
        add(card);
    }
    for (int column = 0; column < mostColumns_; ++column) {
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

} // namespace flipside
