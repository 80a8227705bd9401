#include "tests/support/window/clipping.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QToolButton>

namespace flipside::test {
namespace {

bool isCutOff(const QWidget& widget) {
    bool scrolls = false;
    for (const QWidget* frame = &widget; !frame->isWindow();) {
        frame = frame->parentWidget();
        scrolls = scrolls || qobject_cast<QAbstractScrollArea*>(frame->parentWidget());
        const QPoint corner = widget.mapTo(frame, widget.rect().bottomRight());
        if (corner.x() >= frame->width() || (!scrolls && corner.y() >= frame->height())) {
            return true;
        }
    }
    return false;
}

bool holdsItsWords(const QWidget& widget, const QString& text) {
    const auto* tool = qobject_cast<const QToolButton*>(&widget);
    if (text.isEmpty() || (tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly)) {
        return true;
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap()) {
        return label->heightForWidth(label->width()) <= label->height();
    }
    const QSize words = widget.fontMetrics().size(Qt::TextShowMnemonic, text);
    return words.width() <= widget.width() &&
           std::min(words.height(), widget.sizeHint().height()) <= widget.height();
}

} // namespace

void settleLayouts() {
    // It climbs one layout a round.
    for (int round = 0; round < 12; ++round) {
        QCoreApplication::processEvents();
    }
}

QStringList clippedIn(const QWidget& window) {
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        if (widget->inherits("QDialog") && widget->width() > window.width()) {
            clipped << "too wide: " + widget->windowTitle();
        }
        const QString text = widget->property("text").toString();
        const bool isOverflow = widget->objectName() == "qt_toolbar_ext_button";
        if ((widget->inherits("QLabel") || widget->inherits("QAbstractButton")) &&
            (isOverflow || isCutOff(*widget) || !holdsItsWords(*widget, text))) {
            clipped << "clipped: " + (text.isEmpty() ? widget->metaObject()->className() : text);
        }
    }
    return clipped;
}

} // namespace flipside::test
