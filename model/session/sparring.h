#pragma once

#include "model/session/session.h"

/// A game in which the computer plays a real player's openings. What it needs is kept in properties
/// of the tree, so it is saved, and follows Undo and variations, with no more ado.
namespace flipside {

/// Whom the computer imitates, and in which of their colours.
struct Sparring {
    static constexpr auto key = "FSX";

    std::string player;
    /// The collection of the library that holds their games.
    std::int64_t collection = 0;
    Side side = Side::White;

    bool operator==(const Sparring&) const = default;
};

/// How often the player chose a move, of the games in which they had its position.
struct Precedent {
    static constexpr auto key = "FSY";

    int games = 0;
    int outOf = 0;

    bool operator==(const Precedent&) const = default;
};

/// A game of 8x8 Reversi against `level`, with help. The moves of `opening` must be legal, and are
/// dealt: Undo stops after them, and a review leaves them out.
Session sparringSession(const Sparring& sparring, const PlayerSpec& level,
                        const std::vector<Move>& opening);
/// Empty unless a person plays the computer, and the computer has the imitated player's colour.
std::optional<Sparring> sparringOf(const Session& session);
/// The dealt moves that the game begins with.
std::vector<Move> dealtOpeningOf(const Session& session);

/// For the move on the board. Without one, it was not taken from the player's games.
void setPrecedent(Session& session, const std::optional<Precedent>& precedent);
std::optional<Precedent> precedentOf(const GameTree::Node& node);
/// Whether the move on the board is the first that the computer has had to find for itself.
bool hasJustLeftTheirGames(const Session& session);

} // namespace flipside
