#pragma once

#include <QSize>

class QWidget;

namespace flipside {

/// The largest that a dialog may be: a little smaller than the main window, and within the screen.
QSize roomForDialog(const QWidget& dialog);

/// How much larger than usual the words of a page of this size should be.
qreal textScaleFor(const QSize& page);
/// Makes the words of a widget, and of all within it, so many times larger than they are.
void scaleText(QWidget& widget, qreal factor);
/// The same, for those alone that do not inherit the size of their font.
void scaleOwnFonts(QWidget& widget, qreal factor);

} // namespace flipside
