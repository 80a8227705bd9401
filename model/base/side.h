#pragma once

#include <array>
#include <cstdint>

namespace flipside {

/// Black moves first, whatever a game calls its sides.
enum class Side : std::uint8_t { Black, White };

inline constexpr std::array bothSides{Side::Black, Side::White};

constexpr Side other(Side side) {
    return side == Side::Black ? Side::White : Side::Black;
}

template <class T>
struct PerSide {
    T black{};
    T white{};

    constexpr T& operator[](Side side) { return side == Side::Black ? black : white; }
    constexpr const T& operator[](Side side) const { return side == Side::Black ? black : white; }
    bool operator==(const PerSide&) const = default;
};

} // namespace flipside
