#include "model/games/tictactoe/tictactoe.h"

#include "model/games/game_of.h"
#include "model/games/tictactoe/position.h"

namespace flipside {
namespace {

/// The game is so short that search alone is enough.
struct NoEvaluation {
    static Score evaluate(const TicTacToePosition& /*position*/) { return 0; }
};

class TicTacToeInstincts {
    using Position = TicTacToePosition;

public:
    /// Makes its own lines, and blocks only by winning or for want of another square.
    static int greed(const Position& position, Cell move) {
        const bool wins = completes(position.own(), move);
        if (!wins && completes(position.theirs(), move)) {
            return -1;
        }
        return prospects(position.own(), position.theirs(), move);
    }

    /// Blocks a threat, and never makes one or wins while there is another square.
    static int caution(const Position& position, Path& /*path*/, Cell move) {
        const int attack = prospects(position.own(), position.theirs(), move) / lineWorth[1];
        return prospects(position.theirs(), position.own(), move) -
               (completes(position.theirs(), move) ? 0 : attack * lineWorth[2]);
    }

private:
    /// Indexed by the number of pieces on a line that is not blocked.
    static constexpr std::array<int, 3> lineWorth{1, 10, 100};

    static bool completes(Position::Bits pieces, Cell move) {
        return Position::fullLine(pieces | Position::Squares::bit(move)) != 0;
    }

    static int prospects(Position::Bits pieces, Position::Bits blockers, Cell move) {
        int worth = 0;
        for (const Position::Bits line : Position::lines) {
            if ((line & Position::Squares::bit(move)) != 0 && (line & blockers) == 0) {
                worth += lineWorth[countBits(line & pieces)];
            }
        }
        return worth;
    }
};

Ladder ticTacToeLadder() {
    const Level givesWay{.limits = {.depth = 2}, .manner = Manner::Generous};
    const Level takesWins{.limits = {.depth = 1}};
    const Level blocks{.limits = {.depth = 2}};
    const Level seesForks{.limits = {.depth = 4}};
    const Level perfect{};
    return {givesWay, takesWins, takesWins, blocks,  blocks,
            blocks,   seesForks, perfect,   perfect, perfect};
}

} // namespace

const Game& ticTacToe() {
    static const GameOf<TicTacToePosition, NoEvaluation, TicTacToeInstincts> game(
        {.id = "tictactoe",
         .family = "TicTacToe",
         .sideNames = SideNames::CrossAndNought,
         .countsPieces = false,
         .hasPasses = false,
         .ideas = {Idea::Threat, Idea::Fork},
         .study = {.depth = 9, .solveFrom = 9, .lateSpread = 1, .earlySpread = 1}},
        ticTacToeLadder());
    return game;
}

} // namespace flipside
