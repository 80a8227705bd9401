#include "model/records/notation.h"

#include "model/base/ascii.h"

#include <chrono>
#include <cmath>

namespace flipside {
namespace {

std::string isoDate(int year, unsigned month, unsigned day) {
    const auto part = [](unsigned number) {
        return std::string(number < 10 ? "-0" : "-") + std::to_string(number);
    };
    if (month < 1 || month > 12) {
        return std::to_string(year);
    }
    return std::to_string(year) + part(month) + (day < 1 || day > 31 ? "" : part(day));
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(std::min(digits.size() + 1, text.size()));
    return digits;
}

} // namespace

std::string_view familyNamed(std::string_view name) {
    return ascii::isAnyOf(name, {"", "2", "othello", "reversi"}) ? othelloFamily : name;
}

std::optional<Move> readMove(std::string_view text) {
    if (const auto move = parseMove(text)) {
        return move;
    }
    return ascii::isAnyOf(text, {"pa", "ps", "--", "@@", "パス"}) ? std::optional(Move::pass())
                                                                  : std::nullopt;
}

std::optional<Side> readSide(std::string_view text) {
    if (ascii::isAnyOf(text, {"b", "black", "x", "*", "1"})) {
        return Side::Black;
    }
    return ascii::isAnyOf(text, {"w", "white", "o", "2"}) ? std::optional(Side::White)
                                                          : std::nullopt;
}

std::string readDate(std::string_view text) {
    std::string_view rest = text;
    const std::string_view first = takeDigits(rest);
    if (first.size() == 4) {
        const auto month = ascii::toNumber<unsigned>(takeDigits(rest));
        return isoDate(*ascii::toNumber<int>(first), month.value_or(0),
                       ascii::toNumber<unsigned>(takeDigits(rest)).value_or(0));
    }
    if (first.size() == text.size() && (text.size() == 9 || text.size() == 10)) {
        using namespace std::chrono;
        const year_month_day date(
            floor<days>(sys_seconds(seconds(*ascii::toNumber<std::int64_t>(text)))));
        return isoDate(static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
    }
    return text.starts_with('?') ? std::string() : std::string(text);
}

Result resultOf(const GameState& end) {
    const auto outcome = end.outcome();
    if (!outcome) {
        return {};
    }
    if (!outcome->winner) {
        return Result::draw();
    }
    if (outcome->byTieBreak || !outcome->line.empty()) {
        return Result::win(*outcome->winner);
    }
    return Result::fromLead(end.board().count(Piece::Black) - end.board().count(Piece::White));
}

Result resultOf(const GameRecord& record) {
    return record.info.result.empty() ? resultOf(*record.end()) : record.info.result;
}

std::optional<Fault> variantFault(std::string_view name) {
    const auto mentions = [&](std::string_view word) {
        return !std::ranges::search(name, word, {}, ascii::lower).empty();
    };
    if (mentions("anti") || mentions("reverse") || mentions("mis\u00e8re") || mentions("misere")) {
        return Fault::AntiReversi;
    }
    return mentions("octag") ? std::optional(Fault::OctagonalBoard) : std::nullopt;
}

std::string onOneLine(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text;
}

std::string escaped(std::string_view text, std::string_view specials) {
    std::string result;
    for (const char c : text) {
        if (c == '\\' || specials.find(c) != std::string_view::npos) {
            result += '\\';
        }
        const bool isControl = static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t';
        result += isControl ? ' ' : c;
    }
    return result;
}

} // namespace flipside
