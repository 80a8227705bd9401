#include "view/theme.h"

#include <QPainter>

namespace flipside {
namespace {

QPalette paletteFrom(const QColor& window, const QColor& base, const QColor& text,
                     const QColor& highlight) {
    QPalette palette(blend(window, base, 0.5), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04));
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.45));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.6));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    return palette;
}

} // namespace

Theme Theme::of(const QPalette& palette) {
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const QColor panel = palette.color(QPalette::Active, QPalette::Base);
    const bool dark = text.lightness() > panel.lightness();
    return {.isDark = dark,
            .text = text,
            .mutedText = blend(text, panel, 0.35),
            .panel = panel,
            .panelEdge = blend(panel, text, 0.16),
            .accent = dark ? QColor(0x4cc38a) : QColor(0x1d7a50),
            .notice = dark ? QColor(0xf0b64a) : QColor(0xc98600),
            .warning = dark ? QColor(0xff8272) : QColor(0xc43c2c),
            .frame = dark ? QColor(0x15191a) : QColor(0x26302d),
            .frameText = QColor(0xc9d2cb)};
}

QPalette lightPalette() {
    return paletteFrom(QColor(0xf1f0ec), Qt::white, QColor(0x1e2321), QColor(0x1d7a50));
}

QPalette darkPalette() {
    return paletteFrom(QColor(0x25292b), QColor(0x313638), QColor(0xe9ecea), QColor(0x27825a));
}

QColor blend(const QColor& from, const QColor& to, qreal share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, qreal alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight) {
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * factor);
    } else {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    }
    font.setWeight(weight);
    return font;
}

void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge,
                qreal edgeWidth) {
    const qreal inset = edgeWidth / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), 9, 9);
}

} // namespace flipside
