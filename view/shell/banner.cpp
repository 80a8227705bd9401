#include "view/shell/banner.h"

#include "view/common/accessibility.h"
#include "view/common/icons.h"
#include "view/common/theme.h"

#include <QPainter>

namespace flipside {
namespace {

constexpr int symbolSize = 22;
constexpr int symbolMargin = 12;

} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent) {
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(symbolSize + 2 * symbolMargin, 2, 10, 2);
    row->addWidget(label_, 1);
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        row->addWidget(buttons_[index]);
        buttons_[index]->setFocusPolicy(Qt::TabFocus);
        buttons_[index]->hide();
        connect(buttons_[index], &QPushButton::clicked, this,
                [this, index] { offers_[index]->trigger(); });
    }
}

void Banner::say(const Announcement& announcement, Commands& commands) {
    const bool isNew = std::exchange(tone_, announcement.tone) != announcement.tone ||
                       announcement.text != text() ||
                       announcement.offers.size() + offers_.size() > 0;
    offers_.clear();
    for (const Command command : announcement.offers) {
        offers_ << commands[command];
    }
    label_->setText(announcement.text);
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        if (index < offers_.size()) {
            buttons_[index]->setText(offers_[index]->iconText());
        }
        buttons_[index]->setVisible(index < offers_.size());
    }
    if (const QString spoken = (announcement.unseen + ' ' + announcement.text).trimmed();
        spoken != accessibleName()) {
        setAccessibleName(spoken);
        reportNews(*this);
    }
    // A drag says the same at every step.
    if (isNew) {
        layout()->activate();
        fitText();
        update();
    }
}

QSize Banner::sizeHint() const {
    return {300, fontMetrics().height() * 3 + 6};
}

/// A long message in a narrow window gets smaller letters, and is never cut short.
void Banner::fitText() {
    for (const qreal scale : {1.15, 1.0, 0.9, 0.8}) {
        label_->setFont(
            scaledFont(font(), scale, tone_ >= Tone::Result ? QFont::DemiBold : QFont::Normal));
        if (label_->heightForWidth(label_->width()) <= label_->height()) {
            return;
        }
    }
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const std::array<std::pair<QColor, const char*>, 5> tones{{{theme.panel, "turn"},
                                                               {theme.notice, "notice"},
                                                               {theme.warning, "warning"},
                                                               {theme.accent, "flag"},
                                                               {theme.mutedText, "flag"}}};
    const auto& [color, symbol] = tones[static_cast<std::size_t>(tone_)];
    QPainter painter(this);
    paintPanel(painter, rect(), blend(theme.panel, color, 0.16),
               tone_ == Tone::Plain ? theme.panelEdge : color);
    symbolIcon(symbol).paint(
        &painter, QRect(symbolMargin, (height() - symbolSize) / 2, symbolSize, symbolSize));
}

} // namespace flipside
