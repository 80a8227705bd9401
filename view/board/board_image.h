#pragma once

#include "view/board/look.h"

#include <QByteArray>

namespace flipside {

QByteArray boardAsPng(const Look& look, const BoardPicture& picture);
QByteArray boardAsSvg(const Look& look, const BoardPicture& picture);

} // namespace flipside
