#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Bytes into text, through ICU.
namespace flipside {

/// Why decoded text may not be what its writer meant.
struct TextDoubt {
    enum class Kind : std::uint8_t {
        /// Its character set is not named, or wrongly, so one was assumed.
        Assumed,
        UnknownCharset,
        /// Some bytes mean nothing in the set, and became U+FFFD.
        Undecodable,
    };

    Kind kind = Kind::Assumed;
    std::string charset;
};

struct DecodedText {
    /// UTF-8 with LF endings and no byte-order mark.
    std::string text;
    std::optional<TextDoubt> doubt;
};

bool isKnownCharset(const std::string& name);
bool hasByteOrderMark(std::string_view bytes);

/// A byte-order mark overrules the name. With neither, the text is UTF-8, and any byte that is not
/// is Windows Latin-1.
DecodedText decode(std::string_view bytes, const std::string& charset = {});
/// For a set that the text names itself. Programs often convert a file and leave that name as it
/// was, so text that is UTF-8 is read as such.
DecodedText decodeAsDeclared(std::string_view bytes, const std::string& charset);

/// Takes one character off the front of UTF-8; U+FFFD if it is broken.
char32_t takeCharacter(std::string_view& text);
/// As UTF-8; U+FFFD if there is no such character.
void appendCharacter(std::string& text, char32_t code);

} // namespace flipside
