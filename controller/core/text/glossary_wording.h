#pragma once

#include "model/games/idea.h"

#include <QCoreApplication>

namespace flipside {

class Game;
struct Example;
struct Illustration;

/// The words of the glossary. The game must teach the idea.
class GlossaryWording {
    Q_DECLARE_TR_FUNCTIONS(GlossaryWording)

public:
    static QString definition(const Game& game, Idea idea);
    /// Of one illustration of the idea's Example.
    static QString caption(const Game& game, Idea idea, std::size_t illustration);
    /// How to read the diagrams: their marks, and their size if it is not the game's. May be empty.
    static QString legend(const Game& game, const Example& example);

    /// The last move, and whose turn it is.
    static QString heading(const Game& game, const Illustration& illustration);
    /// All that a diagram shows, for those who cannot see it.
    static QString description(const Game& game, const Illustration& illustration);
};

} // namespace flipside
