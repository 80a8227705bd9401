#pragma once

#include "model/games/idea.h"

#include <QCoreApplication>

namespace flipside {

class Game;
class GameState;
struct Illustration;

/// The words of the glossary. The game must teach the idea.
class GlossaryWording {
    Q_DECLARE_TR_FUNCTIONS(GlossaryWording)

public:
    static QString definition(const Game& game, Idea idea);
    /// Of one illustration of the idea's Example.
    static QString caption(const Game& game, Idea idea, std::size_t illustration);
    /// Empty unless the diagrams show a board of another size.
    static QString noteOnSize(const Game& game);

    /// Whose move it is, as a heading.
    static QString turn(const Game& game, const GameState& state);
    /// All that a diagram shows, for those who cannot see it.
    static QString description(const Game& game, const Illustration& illustration);
};

} // namespace flipside
