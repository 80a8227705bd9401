#pragma once

#include "model/games/reversi/position_key.h"

#include <string>
#include <string_view>

namespace flipside {

struct GameRecord;

/// The main line of a game of 8x8 Reversi, in a byte a move. Lines may simply be joined. The first
/// byte counts those that follow, and is 0 for any other game. A set-up start comes before the
/// moves.
std::string packLine(const GameRecord& record);

/// One line among joined ones. It borrows their bytes.
class PackedLine {
public:
    /// Takes the first line off the front. Empty if the bytes run out.
    static PackedLine take(std::string_view& lines);

    /// The reverse of `take`.
    void appendTo(std::string& lines) const {
        (lines += static_cast<char>(bytes_.size())) += bytes_;
    }

    bool isReversi() const { return !bytes_.empty(); }
    Position8 start() const;
    /// A Cell in each byte, passes included.
    std::string_view moves() const { return bytes_.substr(isSetUp() ? setUpBytes : 1); }

private:
    friend std::string packLine(const GameRecord& record);

    static constexpr char usualStart = '-';
    /// The side to move, and the letter of each square.
    static constexpr std::size_t setUpBytes = 65;

    bool isSetUp() const { return bytes_.front() != usualStart; }

    std::string_view bytes_;
};

} // namespace flipside
