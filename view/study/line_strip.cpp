#include "view/study/line_strip.h"

#include "view/shell/banner.h"

#include <QMouseEvent>

namespace flipside {

LineStrip::LineStrip(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Moves of the line"));
    setCursor(Qt::PointingHandCursor);
}

void LineStrip::read(const LineWalk& walk, const Look& look) {
    look_ = &look;
    step_ = walk.step();
    chips_.clear();
    QStringList names;
    for (int index = 0; index < walk.length(); ++index) {
        const Move move = walk.moves()[index];
        names << (move.isPass() ? tr("pass") : QString::fromStdString(nameOf(move)));
        chips_.push_back({names.back(), walk.positionAt(index)->sideToMove()});
    }
    setAccessibleDescription(names.join(", "));
    updateGeometry();
    update();
}

int LineStrip::chipWidth() const {
    const QFontMetrics bold(scaledFont(font(), 1, QFont::Bold));
    int widest = 0;
    for (const Chip& chip : chips_) {
        widest = std::max(widest, bold.horizontalAdvance(chip.text));
    }
    return widest + fontMetrics().height() + 15;
}

QSize LineStrip::sizeHint() const {
    return {chipWidth() * static_cast<int>(chips_.size()), fontMetrics().height() + 10};
}

QRect LineStrip::placeOf(int index) const {
    const int count = static_cast<int>(chips_.size());
    const int pitch = chipWidth();
    const int fitting = std::max(std::min(width() / pitch, count), 1);
    // The move just played stays in sight, and the next one too if there is room.
    const int first =
        std::clamp(step_ - fitting + (fitting > 1 ? 1 : 0), 0, std::max(count - fitting, 0));
    if (index < first || index >= std::min(first + fitting, count)) {
        return {};
    }
    const int tall = sizeHint().height();
    return {(width() - fitting * pitch) / 2 + (index - first) * pitch + 1, (height() - tall) / 2,
            pitch - 3, tall};
}

void LineStrip::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; index < std::ssize(chips_); ++index) {
        if (placeOf(index).contains(event->pos())) {
            emit stepChosen(index + 1);
            return;
        }
    }
}

void LineStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const QColor aside = Banner::asideColor(theme);
    const int disc = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(chips_); ++index) {
        const QRectF place = placeOf(index);
        if (place.isNull()) {
            continue;
        }
        const bool isPlayed = index < step_;
        const bool isLast = index + 1 == step_;
        painter.setPen(isLast ? QPen(aside, 2)
                              : QPen(theme.mutedText, 1, isPlayed ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(isPlayed ? QBrush(theme.panel) : Qt::NoBrush);
        painter.drawRoundedRect(place.adjusted(0.5, 1.5, -0.5, -1.5), 6, 6);
        look_->paintSample(painter,
                           QRectF(place.left() + 4, place.center().y() - disc / 2.0, disc, disc),
                           pieceOf(chips_[index].mover), theme);
        painter.setPen(isPlayed ? theme.text : theme.mutedText);
        painter.setFont(scaledFont(font(), 1, isLast ? QFont::Bold : QFont::Normal));
        painter.drawText(place.adjusted(disc + 4, 0, 0, 0), Qt::AlignCenter, chips_[index].text);
    }
}

} // namespace flipside
