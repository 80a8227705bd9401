#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

/// Notation is ASCII in every language, so these ignore the locale, unlike <cctype>.
namespace flipside::ascii {

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool isLetter(char c) {
    return lower(c) >= 'a' && lower(c) <= 'z';
}

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

constexpr bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

constexpr bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [text](std::string_view word) { return equalIgnoringCase(text, word); });
}

/// The whole text as a number, if it is one and fits.
template <class Number>
std::optional<Number> toNumber(std::string_view text) {
    Number value{};
    const char* const first = std::to_address(text.begin());
    const char* const last = first + text.size();
    const auto [end, error] = std::from_chars(first, last, value);
    return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

} // namespace flipside::ascii
