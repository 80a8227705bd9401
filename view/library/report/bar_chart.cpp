#include "view/library/report/bar_chart.h"

#include "view/common/theme.h"
#include "view/study/story/idea_link.h"

#include <QBoxLayout>
#include <QPainter>

namespace flipside {
namespace {

constexpr int reportBarHeight = 8;

} // namespace

BarChart::BarChart(int capacity, QWidget* parent) : Chart(parent) {
    for (int index = 0; index < capacity; ++index) {
        QAbstractButton* bar = addButton();
        bar->setFixedHeight(fontMetrics().height() + reportBarHeight + 11);
        IdeaLink* link = links_.emplace_back(new IdeaLink(this));
        link->setFont(scaledFont(font(), 0.9));
        link->hide();
        connect(link, &IdeaLink::ideaChosen, this, &BarChart::ideaChosen);
        auto* row = new QHBoxLayout;
        row->addWidget(bar, 1);
        row->addWidget(link);
        body().addLayout(row);
    }
}

void BarChart::followMarks() {
    for (int index = 0; index < std::ssize(links_); ++index) {
        IdeaLink& link = *links_[index];
        link.setFocusPolicy(index == current() ? Qt::TabFocus : Qt::NoFocus);
        if (index >= std::ssize(marks()) || !marks()[index].idea) {
            link.hide();
            continue;
        }
        const Mark& mark = marks()[index];
        const QString name = tr("About this idea: %1").arg(mark.label);
        if (link.isHidden() || link.accessibleName() != name) {
            const bool hadFocus = link.hasFocus();
            link.setContent({{*mark.idea, tr("Meaning")}});
            link.setAccessibleName(name);
            link.setToolTip(name);
            if (hadFocus) {
                links_[current()]->setFocus();
            }
        }
    }
}

void BarChart::paintMark(QPainter& painter, const QRect& place, const Mark& mark) const {
    const Theme theme = Theme::of(palette());
    QRect line(place.left() + 7, place.top() + 3, place.width() - 14, fontMetrics().height());
    QRectF bar(line.left(), line.bottom() + 3, line.width(), reportBarHeight);
    const auto write = [&](const QString& text, const QFont& font, const QColor& color,
                           Qt::AlignmentFlag side) {
        painter.setFont(font);
        painter.setPen(color);
        const QString fitting =
            painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
        painter.drawText(line, side | Qt::AlignVCenter, fitting);
        const int used = painter.fontMetrics().horizontalAdvance(fitting) + 8;
        line.adjust(side == Qt::AlignLeft ? used : 0, 0, side == Qt::AlignLeft ? 0 : -used, 0);
    };
    write(mark.value, scaledFont(font(), 1, QFont::DemiBold), theme.text, Qt::AlignRight);
    write(mark.label, font(), theme.text, Qt::AlignLeft);
    write(mark.detail, scaledFont(font(), 0.85), theme.mutedText, Qt::AlignLeft);

    constexpr qreal radius = 3;
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(theme.panel, theme.text, 0.08));
    painter.drawRoundedRect(bar, radius, radius);
    if (mark.share > 0) {
        const QColor color = colorOf(mark, theme);
        bar.setWidth(std::max(mark.share * bar.width(), radius));
        painter.setPen(QPen(color, 1.2));
        painter.setBrush(mark.isHollow ? theme.panel : color);
        painter.drawRoundedRect(bar.adjusted(0.6, 0.6, -0.6, -0.6), radius, radius);
    }
}

} // namespace flipside
