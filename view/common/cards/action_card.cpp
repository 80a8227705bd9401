#include "view/common/cards/action_card.h"

#include "view/common/cards/stars.h"
#include "view/common/quiet_table.h"
#include "view/common/reading_page.h"
#include "view/common/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace flipside {
namespace {

constexpr int cardPadding = 10;

} // namespace

ActionCard::ActionCard(Size size, QWidget* parent)
    : QAbstractButton(parent), size_(size), pictureSide_(fontMetrics().height() *
                                                         (size == Size::Small   ? 7
                                                          : size == Size::Usual ? 8
                                                                                : 10) /
                                                         2),
      title_(paragraph({},
                       size == Size::Primary ? 1.6
                       : size == Size::Usual ? 1.15
                                             : 1,
                       QFont::DemiBold)),
      text_(paragraph({}, size == Size::Primary ? 1.05 : 0.92)),
      stars_(new Stars(fontMetrics().height() + 2, this)) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addStretch();
    for (QWidget* part : std::array<QWidget*, 3>{title_, text_, stars_}) {
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
        words->addWidget(part, 0, part == stars_ ? Qt::AlignLeft : Qt::Alignment());
    }
    words->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(cardPadding, cardPadding, cardPadding, cardPadding);
    row->addStrut(pictureSide_);
    row->addSpacing(pictureSide_ + cardPadding + 2);
    row->addLayout(words, 1);
    colorLabels();
}

void ActionCard::colorLabels() {
    const Theme theme = Theme::of(palette());
    for (const auto& [label, color] : {std::pair{title_, theme.text}, {text_, theme.mutedText}}) {
        QPalette colors;
        colors.setColor(QPalette::WindowText, size_ == Size::Primary ? theme.panel : color);
        label->setForegroundRole(QPalette::WindowText);
        label->setPalette(colors);
    }
}

void ActionCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        colorLabels();
    }
    QAbstractButton::changeEvent(event);
}

void ActionCard::setContent(const Content& content) {
    content_ = content;
    title_->setText(content.title);
    text_->setText(content.text);
    text_->setHidden(content.text.isEmpty());
    stars_->setEarned(content.stars);
    setAccessibleName(content.title);
    const QString stars = content.stars ? tr("%n stars of 3.", nullptr, *content.stars) : QString();
    setAccessibleDescription((content.text + ' ' + stars).trimmed());
    update();
}

void ActionCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const bool isPrimary = size_ == Size::Primary;
    const QColor fill = isPrimary ? theme.accent : theme.panel;
    const qreal tint = isDown() ? 0.16 : underMouse() && isEnabled() ? 0.08 : 0;
    QPainter painter(this);
    paintPanel(painter, rect(), blend(fill, isPrimary ? theme.text : theme.accent, tint),
               isPrimary || content_.isSuggested ? theme.accent : theme.panelEdge);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        paintPanel(painter, rect().adjusted(2, 2, -2, -2), Qt::transparent,
                   isPrimary ? theme.panel : theme.accent, 2);
    }
    content_.picture.paint(
        &painter, {cardPadding, (height() - pictureSide_) / 2, pictureSide_, pictureSide_});
}

void ActionCard::keyPressEvent(QKeyEvent* event) {
    if (isChoosingKey(*event)) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

CardGrid::CardGrid(int leastWidth, int mostColumns, QWidget* parent)
    : QWidget(parent), grid_(new QGridLayout(this)), leastWidth_(leastWidth),
      mostColumns_(mostColumns) {
    grid_->setContentsMargins({});
    grid_->setSpacing(cardPadding);
    // The columns follow the width, and so must not hold it.
    setMinimumWidth(1);
}

void CardGrid::add(QWidget* card) {
    const int place = static_cast<int>(cards_.size());
    grid_->addWidget(card, place / columns_, place % columns_);
    cards_.push_back(card);
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/) {
    const int columns =
        std::clamp(width() / (leastWidth_ * fontMetrics().height()), 1, mostColumns_);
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
