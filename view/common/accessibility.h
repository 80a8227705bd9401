#pragma once

#include "view/common/grid_scene.h"

namespace flipside {

/// Makes each square of every grid, and the banners, known to screen readers.
void installAccessibility();

/// Tells screen readers that the keyboard has moved to a square.
void reportFocus(const GridScene& scene, Square square);
/// Tells them that the square under the keyboard may hold something else.
void reportChange(const GridScene& scene);
/// Has them read a widget's name aloud.
void reportNews(QWidget& widget);
/// Has them say what others see for themselves. The banner keeps its own words.
void sayAloud(const QWidget& source, const QString& text);

} // namespace flipside
