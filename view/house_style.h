#pragma once

#include <QProxyStyle>

namespace flipside {

/// The system's style, with roomier buttons, radio buttons that show in the dark, and without the
/// stock icons that clash with ours.
class HouseStyle final : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace flipside
