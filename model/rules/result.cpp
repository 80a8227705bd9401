#include "model/rules/result.h"

#include "model/base/ascii.h"
#include "model/base/board.h"

#include <array>
#include <charconv>
#include <cmath>

namespace flipside {

Result Result::fromSgf(std::string text) {
    constexpr double mostPieces = Board::maxSize * Board::maxSize;
    Result result;
    if (ascii::isAnyOf(text, {"0", "draw"})) {
        result.manner_ = Manner::Count;
    } else if (text.starts_with("B+") || text.starts_with("W+")) {
        result.winner_ = text.front() == 'B' ? Side::Black : Side::White;
        const std::string_view how = std::string_view(text).substr(2);
        const double margin = ascii::toNumber<double>(how).value_or(0);
        if (margin > 0 && margin <= mostPieces) {
            result.manner_ = Manner::Count;
            result.lead_ = result.winner_ == Side::Black ? margin : -margin;
        } else if (ascii::isAnyOf(how.substr(0, 1), {"r", "t"})) {
            result.manner_ = ascii::lower(how.front()) == 'r' ? Manner::Resignation : Manner::Time;
        }
    }
    result.text_ = std::move(text);
    return result;
}

Result Result::fromLead(double lead) {
    if (lead == 0) {
        return fromSgf("0");
    }
    std::array<char, 32> digits{};
    char* const end =
        std::to_chars(digits.data(), digits.data() + digits.size(), std::abs(lead)).ptr;
    return fromSgf(std::string(lead > 0 ? "B+" : "W+").append(digits.data(), end));
}

Result Result::win(Side winner, Manner manner) {
    std::string text = winner == Side::Black ? "B+" : "W+";
    if (manner == Manner::Resignation || manner == Manner::Time) {
        text += manner == Manner::Time ? 'T' : 'R';
    }
    return fromSgf(std::move(text));
}

} // namespace flipside
