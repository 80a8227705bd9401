#include "view/study/story/takeaway_card.h"

#include "view/common/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace flipside {

TakeawayCard::TakeawayCard(QWidget* parent) : QWidget(parent) {
    heading_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    link_->setFont(heading_->font());
    text_->setFont(scaledFont(font(), 0.9));
    text_->setWordWrap(true);
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(heading_);
    top->addWidget(link_);
    top->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 5, 8, 6);
    column->setSpacing(1);
    column->addLayout(top);
    column->addWidget(text_);
}

void TakeawayCard::setContent(const std::optional<Content>& content) {
    setVisible(content.has_value());
    if (content) {
        heading_->setText(content->heading);
        link_->setContent(content->idea);
        link_->setAccessibleDescription(content->text);
        text_->setText(content->text);
    }
}

void TakeawayCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    paintPanel(painter, rect(), blend(theme.panel, theme.notice, 0.1),
               blend(theme.panel, theme.notice, 0.6));
}

} // namespace flipside
