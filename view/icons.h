#pragma once

#include <QIcon>

namespace flipside {

/// A line drawing from resources/icons, in the palette's text colour.
QIcon symbolIcon(const QString& name);

/// A picture from resources/faces, in its own colours.
QIcon faceIcon(const QString& name);

QIcon applicationIcon();

} // namespace flipside
