#include "view/house_style.h"

#include "view/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace flipside {

int HouseStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* answer) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, answer);
}

QSize HouseStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                   const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_PushButton ? usual + QSize(12, 6) : usual;
}

void HouseStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                               QPainter* painter, const QWidget* widget) const {
    if (element != PE_IndicatorRadioButton) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    const Theme theme = Theme::of(option->palette);
    const bool isOn = option->state.testFlag(State_On);
    const QRectF ring = QRectF(option->rect).adjusted(1, 1, -1, -1);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(isOn ? theme.accent : theme.mutedText, 1.4));
    painter->setBrush(theme.panel);
    painter->drawEllipse(ring);
    if (isOn) {
        painter->setBrush(theme.accent);
        painter->drawEllipse(ring.center(), ring.width() / 5, ring.height() / 5);
    }
    painter->restore();
}

} // namespace flipside
