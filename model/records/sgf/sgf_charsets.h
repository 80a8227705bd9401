#pragma once

#include "model/base/charsets.h"

namespace flipside {

/// Decodes each SGF game by its CA, which also holds for later games that have none. A byte-order
/// mark or a given set overrules them all. Any other text is decoded as usual.
DecodedText decodeGames(std::string_view bytes, const std::string& charset = {});

} // namespace flipside
