#pragma once

#include "view/board/look.h"

#include <QByteArray>

namespace flipside {

QByteArray boardAsPng(const Look& look, const BoardPicture& picture, bool isTurned);
QByteArray boardAsSvg(const Look& look, const BoardPicture& picture, bool isTurned);

} // namespace flipside
