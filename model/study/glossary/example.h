#pragma once

#include "model/base/square_set.h"
#include "model/rules/game_state.h"
#include "model/study/glossary/example_list.h"

namespace flipside {

class Game;

/// One diagram of an example.
struct Illustration {
    /// What has been played since the example's start.
    std::vector<Move> played;
    StatePtr position;
    /// Moves that follow, to be numbered. All are legal; passes are included.
    std::vector<Move> line;
    /// As in a Future.
    SquareSet area;
    SquareSet keys;
    /// What goes wrong, as against what is achieved.
    bool isHarm = false;
    bool showsLegalMoves = false;
};

/// A position in which an idea is plain to see.
struct Example {
    StatePtr start;
    std::array<Illustration, 2> illustrations;
};

/// Its moves must be legal.
Illustration illustrate(const StatePtr& start, const ExampleText::Illustration& text);

/// All sizes of a game share the examples of its usual one.
const Game& gameOfExamples(const Game& game);
/// The game must teach the idea.
Example exampleOf(const Game& game, Idea idea);

} // namespace flipside
