#include "view/common/cards/primary_button.h"

#include "view/common/theme.h"

#include <QPainter>

namespace flipside {

PrimaryButton::PrimaryButton(QWidget* parent) : QPushButton(parent) {
    setAttribute(Qt::WA_Hover);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setFont(scaledFont(font(), 1.1, QFont::DemiBold));
}

QSize PrimaryButton::sizeHint() const {
    const int line = fontMetrics().height();
    return fontMetrics().size(0, text()) + QSize(3 * line, line);
}

void PrimaryButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    paintPanel(painter, rect(),
               blend(theme.accent, theme.text,
                     isDown()       ? 0.2
                     : underMouse() ? 0.1
                                    : 0),
               theme.accent);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        paintPanel(painter, rect().adjusted(3, 3, -3, -3), Qt::transparent, theme.panel, 2);
    }
    painter.setPen(theme.panel);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace flipside
