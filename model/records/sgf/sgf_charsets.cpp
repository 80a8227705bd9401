#include "model/records/sgf/sgf_charsets.h"

#include "model/base/ascii.h"

#include <vector>

namespace flipside {
namespace {

struct Declaration {
    /// Of the game that makes it.
    std::size_t offset;
    std::string charset;
};

std::size_t lastGameStart(std::string_view bytes) {
    std::size_t start = bytes.rfind('(');
    while (start != std::string_view::npos) {
        const std::size_t next = bytes.find_first_not_of(" \t\r\n", start + 1);
        if (next != std::string_view::npos && bytes[next] == ';') {
            break;
        }
        start = bytes.substr(0, start).rfind('(');
    }
    return start;
}

/// Each change of set. The properties cannot be parsed yet, since a Shift JIS character can end in
/// a backslash or a bracket, but none ends in "(" or ";".
std::vector<Declaration> declarationsIn(std::string_view bytes) {
    constexpr std::string_view opening = "CA[";
    constexpr std::size_t longestName = 60;
    std::vector<Declaration> found;
    bool isOpen = false;
    std::size_t start = 0;
    for (std::size_t done = 0, at = 0; (at = bytes.find(opening, done)) != std::string_view::npos;
         done = at + opening.size()) {
        const std::string_view before = bytes.substr(done, at - done);
        if (const std::size_t game = lastGameStart(before); game != std::string_view::npos) {
            isOpen = true;
            start = done + game;
        }
        const std::string_view value = bytes.substr(at + opening.size(), longestName);
        const std::string_view name = ascii::trimmed(value.substr(0, value.find(']')));
        const bool isProperty =
            ascii::trimmed(before).ends_with(']') || ascii::trimmed(before).ends_with(';');
        if (isOpen && isProperty && !name.empty()) {
            isOpen = false;
            if (found.empty() || found.back().charset != name) {
                found.push_back({found.empty() ? 0 : start, std::string(name)});
            }
        }
    }
    return found;
}

} // namespace

DecodedText decodeGames(std::string_view bytes, const std::string& charset) {
    const auto declared = charset.empty() && !hasByteOrderMark(bytes) ? declarationsIn(bytes)
                                                                      : std::vector<Declaration>();
    if (declared.empty()) {
        return decode(bytes, charset);
    }
    DecodedText whole;
    for (std::size_t index = 0; index < declared.size(); ++index) {
        const std::size_t end =
            index + 1 < declared.size() ? declared[index + 1].offset : bytes.size();
        DecodedText part = decodeAsDeclared(bytes.substr(0, end).substr(declared[index].offset),
                                            declared[index].charset);
        whole.text = index == 0 ? std::move(part.text) : std::move(whole.text) + part.text;
        if (!whole.doubt) {
            whole.doubt = std::move(part.doubt);
        }
    }
    return whole;
}

} // namespace flipside
