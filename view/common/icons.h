#pragma once

#include <QIcon>

#include <functional>

namespace flipside {

/// A line drawing from resources/icons, in the palette's text colour.
QIcon symbolIcon(const QString& name);

/// A picture from resources/faces, in its own colours.
QIcon faceIcon(const QString& name);

/// The same from resources/pictures.
QIcon pictureIcon(const QString& name);

QIcon applicationIcon();

/// Is drawn afresh into a square whenever it is shown, and so follows the theme. An icon made from
/// a pixmap would not, and Qt 6.4 never frees the keys under which it caches those.
QIcon paintedIcon(std::function<void(QPainter&, const QRect&)> draw);

} // namespace flipside
