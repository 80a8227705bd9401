#include "model/base/text.h"

#include "model/base/charsets.h"

#include <algorithm>

namespace flipside {
namespace {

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
    return decode(bytes).text;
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
        if (static_cast<unsigned char>(text.front()) < 0x80) {
            folded += text.front();
            text.remove_prefix(1);
        } else if (const char32_t code = takeCharacter(text); code >= U'！' && code <= U'～') {
            appendCharacter(folded, code - fullWidthOffset);
        } else if (const auto plain = asciiFor(code); !plain.empty()) {
            folded.append(plain.begin(), plain.end());
        } else if (std::u32string_view(U"\u00ad\u200b\u200e\u200f\u2060\ufe0f").find(code) ==
                   std::u32string_view::npos) {
            appendCharacter(folded, code);
        }
    }
    return folded;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 24;
    std::string shortened;
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const char32_t code = takeCharacter(text);
        appendCharacter(shortened, code < ' ' || (code >= 0x7f && code < 0xa0) ? ' ' : code);
    }
    return text.empty() ? shortened : shortened + "…";
}

} // namespace flipside
