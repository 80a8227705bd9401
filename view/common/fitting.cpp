#include "view/common/fitting.h"

#include "view/common/theme.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace flipside {

QSize roomForDialog(const QWidget& dialog) {
    const QWidget* window = &dialog;
    while (window->parentWidget()) {
        window = window->parentWidget();
    }
    const QSize screen = dialog.screen()->availableSize() - QSize(10, 40);
    return window == &dialog ? screen : screen.boundedTo(window->size() - QSize(10, 10));
}

qreal textScaleFor(const QSize& page) {
    const qreal line = QFontMetrics(QApplication::font()).height();
    const auto [shorter, longer] = std::minmax({page.width(), page.height()});
    const qreal scale = std::min(shorter / (54 * line), longer / (82 * line));
    // In steps, so that a window being dragged is seldom laid out anew.
    return std::clamp(std::floor(scale * 10) / 10, 1.0, 2.5);
}

void scaleText(QWidget& widget, qreal factor) {
    // A font that has a size is no longer inherited, so from here on it counts as the widget's own.
    widget.setFont(scaledFont(widget.font(), 1));
    scaleOwnFonts(widget, factor);
}

void scaleOwnFonts(QWidget& widget, qreal factor) {
    QList<QWidget*> parts = widget.findChildren<QWidget*>();
    parts << &widget;
    for (QWidget* part : parts) {
        if (const QFont font = part->font(); part->testAttribute(Qt::WA_SetFont)) {
            part->setFont(scaledFont(font, factor, font.weight()));
        }
    }
}

} // namespace flipside
