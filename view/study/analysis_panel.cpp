#include "view/study/analysis_panel.h"

#include "view/common/figures.h"

#include <QMouseEvent>

namespace flipside {
namespace {

constexpr int rowsOfLine = 2;

QString chipText(Move move) {
    return move.isPass() ? "–" : QString::fromStdString(nameOf(move));
}

} // namespace

AnalysisPanel::AnalysisPanel(StudyLayer& layer)
    : StudyPanel(tr("Analysis")), layer_(layer),
      room_(new QSpacerItem(0, 0, QSizePolicy::Expanding, QSizePolicy::Expanding)) {
    column().addItem(room_);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&layer, &StudyLayer::changed, this, &AnalysisPanel::readLayer);
}

void AnalysisPanel::readLayer() {
    const auto& scores = layer_.marks().scores;
    line_.clear();
    setRemark({});
    if (!scores.empty()) {
        const ScoredLine& best = scores.front();
        line_ = best.moves;
        setRemark(best.exact ? tr("%1, exact").arg(Figures::score(best))
                             : tr("%1 at depth %2").arg(Figures::score(best)).arg(best.depth));
    }
    QStringList words;
    std::ranges::transform(line_, std::back_inserter(words), chipText);
    setAccessibleDescription(tr("Best line: %1").arg(words.join(' ')));
    previewUpTo(previewed_);
    update();
}

QSize AnalysisPanel::sizeHint() const {
    return StudyPanel::sizeHint() + QSize(0, rowsOfLine * rowHeight() + column().spacing());
}

QRect AnalysisPanel::placeOf(int index) const {
    const QRect room = room_->geometry();
    const QSize chip(fontMetrics().horizontalAdvance("d10") + 2, rowHeight());
    const int perRow = std::max(room.width() / chip.width(), 1);
    if (index >= room.height() / rowHeight() * perRow || index >= std::ssize(line_)) {
        return {};
    }
    return {room.topLeft() + QPoint(index % perRow * chip.width(), index / perRow * chip.height()),
            chip};
}

void AnalysisPanel::previewUpTo(int count) {
    if (std::exchange(previewed_, count) == 0 && count == 0) {
        return;
    }
    layer_.change([&](StudyLayer::Marks& marks) {
        marks.line = line_;
        marks.line.resize(std::min<std::size_t>(count, line_.size()));
    });
}

void AnalysisPanel::mouseMoveEvent(QMouseEvent* event) {
    int count = 0;
    for (int index = 0; index < std::ssize(line_); ++index) {
        count = placeOf(index).contains(event->pos()) ? index + 1 : count;
    }
    previewUpTo(count);
}

void AnalysisPanel::leaveEvent(QEvent* /*event*/) {
    previewUpTo(0);
}

void AnalysisPanel::paintEvent(QPaintEvent* event) {
    StudyPanel::paintEvent(event);
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; !placeOf(index).isNull(); ++index) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(index < previewed_ ? blend(theme.panel, theme.accent, 0.3)
                                            : blend(theme.panel, theme.text, 0.07));
        painter.drawRoundedRect(placeOf(index).adjusted(0, 1, -2, -1), 4, 4);
        painter.setPen(theme.text);
        painter.setFont(scaledFont(font(), 1, index == 0 ? QFont::Bold : QFont::Normal));
        painter.drawText(placeOf(index).adjusted(0, 0, -2, 0), Qt::AlignCenter,
                         chipText(line_[index]));
    }
}

} // namespace flipside
