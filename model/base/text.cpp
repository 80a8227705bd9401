#include "model/base/text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace flipside {
namespace {

constexpr char32_t byteOrderMark = 0xfeff;
constexpr char32_t replacementCharacter = 0xfffd;

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xff80 >> following) | (code >> (6 * following)));
    for (int left = following - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3f));
    }
}

char32_t fromWindowsLatin(unsigned char byte) {
    constexpr std::u32string_view from0x80 =
        U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    return byte >= 0x80 && byte < 0xa0 ? from0x80[byte - 0x80] : byte;
}

/// Takes one character off the front. A byte that starts no valid UTF-8 is Latin-1.
char32_t takeUtf8(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const std::size_t length =
        lead < 0xc2 || lead > 0xf4 ? 1 : 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
    char32_t code = lead & (0x7f >> length);
    bool isValid = length > 1 && length <= bytes.size();
    for (std::size_t index = 1; isValid && index < length; ++index) {
        isValid = (bytes[index] & 0xc0) == 0x80;
        code = code << 6 | (bytes[index] & 0x3f);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    isValid = isValid && code >= smallest[length] && code <= 0x10ffff && !isSurrogate(code);
    bytes.remove_prefix(isValid ? length : 1);
    return isValid ? code : fromWindowsLatin(lead);
}

struct WideEncoding {
    std::size_t width;
    bool isBigEndian;

    char32_t takeUnit(std::string_view& bytes) const {
        char32_t unit = 0;
        for (std::size_t index = 0; index < width && bytes.size() >= width; ++index) {
            unit = unit << 8 |
                   static_cast<unsigned char>(bytes[isBigEndian ? index : width - 1 - index]);
        }
        const bool isWhole = bytes.size() >= width;
        bytes.remove_prefix(std::min(width, bytes.size()));
        return isWhole ? unit : replacementCharacter;
    }

    char32_t take(std::string_view& bytes) const {
        const char32_t unit = takeUnit(bytes);
        if (unit >= 0xd800 && unit < 0xdc00) {
            std::string_view rest = bytes;
            if (const char32_t low = takeUnit(rest); low >= 0xdc00 && low <= 0xdfff) {
                bytes = rest;
                return 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00);
            }
        }
        return isSurrogate(unit) || unit > 0x10ffff ? replacementCharacter : unit;
    }
};

std::optional<WideEncoding> wideEncodingOf(std::string_view bytes) {
    for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        if (std::string_view start = bytes; encoding.takeUnit(start) == byteOrderMark) {
            return encoding;
        }
    }
    // Without a mark, UTF-16 gives itself away by the zero in each ASCII character.
    const std::string_view sample = bytes.substr(0, 400);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < sample.size(); ++index) {
        zeros[index % 2] += sample[index] == 0 ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 8 > sample.size() && fewer * 4 < more) {
        return WideEncoding{2, zeros[0] > zeros[1]};
    }
    return std::nullopt;
}

std::u32string_view asciiFor(char32_t code) {
    const bool isCircledNumber = (code >= U'①' && code <= U'⑳') ||
                                 (code >= U'㉑' && code <= U'㉟') ||
                                 (code >= U'㊱' && code <= U'㊿');
    if (isCircledNumber || (code >= 0x2000 && code <= 0x200a) ||
        std::u32string_view(U"\u00a0\u2028\u202f\u3000•").find(code) != std::u32string_view::npos) {
        return U" ";
    }
    if (std::u32string_view(U"‐‑–−ー→⇒・").find(code) != std::u32string_view::npos) {
        return U"-";
    }
    if (std::u32string_view(U"、。«»「」").find(code) != std::u32string_view::npos) {
        return U",";
    }
    if (std::u32string_view(U"“”„").find(code) != std::u32string_view::npos) {
        return U"\"";
    }
    if (code == U'’' || code == U'‘') {
        return U"'";
    }
    if (code == U'—') {
        return U"--";
    }
    return code == U'…' ? U"..." : std::u32string_view();
}

} // namespace

std::string decodeText(std::string_view bytes) {
    const auto wide = wideEncodingOf(bytes);
    std::string text;
    text.reserve(bytes.size());
    for (char32_t previous = 0; !bytes.empty();) {
        const char32_t code = wide ? wide->take(bytes) : takeUtf8(bytes);
        if (code != byteOrderMark && (code != '\n' || previous != '\r')) {
            appendUtf8(text, code == '\r' ? '\n' : code);
        }
        previous = code;
    }
    return text;
}

bool looksBinary(std::string_view text) {
    const std::string_view sample = text.substr(0, 4096);
    const auto controls = std::ranges::count_if(
        sample, [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1a); });
    return controls * 50 > std::ssize(sample);
}

std::string foldToAscii(std::string_view text) {
    constexpr char32_t fullWidthOffset = U'！' - U'!';
    std::string folded;
    folded.reserve(text.size());
    while (!text.empty()) {
        const char32_t code = takeUtf8(text);
        if (code < 0x80) {
            folded += static_cast<char>(code);
        } else if (code >= U'！' && code <= U'～') {
            appendUtf8(folded, code - fullWidthOffset);
        } else if (const auto plain = asciiFor(code); !plain.empty()) {
            folded.append(plain.begin(), plain.end());
        } else if (std::u32string_view(U"\u00ad\u200b\u200e\u200f\u2060\ufe0f").find(code) ==
                   std::u32string_view::npos) {
            appendUtf8(folded, code);
        }
    }
    return folded;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 24;
    std::string shortened;
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const char32_t code = takeUtf8(text);
        appendUtf8(shortened, code < ' ' || (code >= 0x7f && code < 0xa0) ? ' ' : code);
    }
    return text.empty() ? shortened : shortened + "…";
}

} // namespace flipside
