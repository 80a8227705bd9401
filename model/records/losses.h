#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flipside {

struct Loss {
    /// From 1.
    int line = 0;
    /// The start of what would be lost.
    std::string text;
};

/// The first few places where `held` says something that `kept` does not. Both are decoded text,
/// in any format.
///
/// No reader is asked what it skipped. Every word of `held` must turn up in `kept`, unless it is
/// known to be mere notation, so whatever is not understood counts as lost.
std::vector<Loss> lossesBetween(std::string_view held, std::string_view kept, std::size_t most);

} // namespace flipside
