#pragma once

#include "model/games/idea.h"

#include <QObject>

#include <optional>

namespace flipside {

class BoardPresenter;
class Controller;
class Game;
class GlossaryWindow;

/// Fills the one glossary of a main window, which is made when it is first opened.
class Glossary : public QObject {
public:
    explicit Glossary(QWidget& mainWindow) : mainWindow_(mainWindow) {}

    /// Gives a screen the command, and opens the ideas that are chosen beside its board.
    void serve(Controller& screen, const BoardPresenter& board);
    /// Without an idea, it opens where it was left.
    void open(const Game& game, std::optional<Idea> idea = {});

private:
    void listIdeas();
    void showEntry(int row);

    QWidget& mainWindow_;
    GlossaryWindow* window_ = nullptr;
    const Game* game_ = nullptr;
    Idea idea_{};
};

} // namespace flipside
