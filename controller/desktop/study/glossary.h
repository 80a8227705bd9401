#pragma once

#include "model/games/idea.h"

#include <QObject>

#include <optional>

Q_MOC_INCLUDE("model/training/course/lesson.h")

namespace flipside {

class BoardPresenter;
class Controller;
class Game;
class GlossaryWindow;
struct Lesson;

/// Fills the one glossary of a main window, which is made when it is first opened.
class Glossary : public QObject {
    Q_OBJECT

public:
    explicit Glossary(QWidget& mainWindow) : mainWindow_(mainWindow) {}

    /// Gives a screen the command, and opens the ideas that are chosen beside its board.
    void serve(Controller& screen, const BoardPresenter& board);
    /// Without an idea, it opens where it was left.
    void open(const Game& game, std::optional<Idea> idea = {});

signals:
    void lessonChosen(const flipside::Lesson* lesson);

private:
    const Lesson* lesson() const;
    void listIdeas();
    void showEntry(int row);

    QWidget& mainWindow_;
    GlossaryWindow* window_ = nullptr;
    const Game* game_ = nullptr;
    Idea idea_{};
};

} // namespace flipside
