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

constexpr bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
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
