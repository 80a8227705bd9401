#include "view/common/cards/scrolling_page.h"

#include "view/common/reading_page.h"

#include <QScrollArea>
#include <QScrollBar>

namespace flipside {
namespace {

constexpr int scrollingGap = 10;

} // namespace

ScrollingPage::ScrollingPage(QWidget* parent)
    : QWidget(parent), scroller_(new QScrollArea), column_(new QVBoxLayout) {
    auto* content = new QWidget;
    auto* padded = new QVBoxLayout(content);
    padded->addLayout(column_);
    padded->addStretch();
    column_->setSpacing(scrollingGap);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Its coming and going would change the columns.
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller_->setWidgetResizable(true);
    scroller_->setWidget(content);

    auto* top = new QHBoxLayout;
    top->addWidget(banner_);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(top);
    whole->addWidget(scroller_, 1);
}

QLabel* ScrollingPage::addHeading(const QString& text) {
    QLabel* heading = paragraph(text, 1.25, QFont::DemiBold);
    heading->setContentsMargins(2, scrollingGap, 0, 0);
    column_->addWidget(heading);
    return heading;
}

void ScrollingPage::resizeEvent(QResizeEvent* /*event*/) {
    const int bar = scroller_->verticalScrollBar()->sizeHint().width();
    const int side = std::max((width() - bar - 68 * fontMetrics().height()) / 2, scrollingGap);
    layout()->itemAt(0)->layout()->setContentsMargins(side, scrollingGap, side + bar, scrollingGap);
    scroller_->widget()->layout()->setContentsMargins(side, 0, side, scrollingGap);
}

} // namespace flipside
