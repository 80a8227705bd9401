#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

#include <optional>

namespace flipside {

/// The colours of a board.
struct Surface {
    QColor light;
    QColor shade;
    QColor line;
    /// For marks, which must stand out from the surface.
    QColor mark;
};

/// The colours of everything that Flipside paints itself. They follow the palette.
struct Theme {
    static Theme of(const QPalette& palette);

    bool isDark = false;
    QColor text;
    QColor mutedText;
    QColor panel;
    QColor panelEdge;
    QColor accent;
    QColor notice;
    QColor warning;
    QColor frame;
    QColor frameText;
    bool isHighContrast = false;
    /// For games with discs, in place of their own.
    std::optional<Surface> board;
};

QPalette lightPalette();
QPalette darkPalette();
QPalette maplePalette();
QPalette highContrastPalette();

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, qreal share);
QColor withAlpha(QColor color, qreal alpha);

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// The rounded plate behind cards and banners.
void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge,
                qreal edgeWidth = 1);

} // namespace flipside
