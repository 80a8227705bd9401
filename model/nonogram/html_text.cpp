#include "model/nonogram/html_text.h"

#include "model/base/charsets.h"
#include "model/base/text.h"

#include <charconv>
#include <map>
#include <memory>
#include <optional>

namespace flipside {
namespace {

const std::map<std::string_view, std::string_view>& namedCharacters() {
    static const std::map<std::string_view, std::string_view> characters{
        {"amp", "&"},  {"lt", "<"},   {"gt", ">"},     {"quot", "\""},  {"apos", "'"},
        {"nbsp", " "}, {"copy", "©"}, {"eacute", "é"}, {"egrave", "è"}, {"agrave", "à"},
        {"auml", "ä"}, {"ouml", "ö"}, {"uuml", "ü"},   {"ntilde", "ñ"}, {"ccedil", "ç"}};
    return characters;
}

/// For what stands between `&` and `;`.
std::optional<std::string> characterNamed(std::string_view name) {
    if (const auto known = namedCharacters().find(name); known != namedCharacters().end()) {
        return std::string(known->second);
    }
    if (!name.starts_with('#')) {
        return std::nullopt;
    }
    const bool isHex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(isHex ? 2 : 1);
    std::uint32_t code = 0;
    const char* const last = std::to_address(name.end());
    if (std::from_chars(std::to_address(name.begin()), last, code, isHex ? 16 : 10).ptr != last ||
        code == 0) {
        return std::nullopt;
    }
    std::string character;
    appendCharacter(character, code);
    return decodeText(character);
}

} // namespace

std::string withoutHtmlEscapes(std::string_view text) {
    constexpr std::size_t longestEscape = 12;
    std::string plain;
    while (!text.empty()) {
        const std::size_t end =
            text.front() == '&' ? text.substr(0, longestEscape).find(';') : std::string_view::npos;
        const auto character =
            end == std::string_view::npos ? std::nullopt : characterNamed(text.substr(1, end - 1));
        plain += character.value_or(std::string(1, text.front()));
        text.remove_prefix(character ? end + 1 : 1);
    }
    return plain;
}

std::string withHtmlEscapes(std::string_view text) {
    const std::map<char, std::string_view> names{{'&', "&amp;"},  {'<', "&lt;"},   {'>', "&gt;"},
                                                 {'"', "&quot;"}, {'\n', "&#10;"}, {'\r', "&#10;"}};
    std::string safe;
    for (const char c : text) {
        if (names.contains(c)) {
            safe += names.at(c);
        } else {
            safe += c;
        }
    }
    return safe;
}

} // namespace flipside
