#pragma once

#include <QString>

namespace flipside {

/// Without case, accents or extra spaces, so that "lepine" finds "Lépine".
QString folded(const QString& text);

} // namespace flipside
