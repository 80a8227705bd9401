#pragma once

#include "controller/desktop/board/painting_screen.h"
#include "view/editor/editor_page.h"

namespace flipside {

/// The screen in which a position is set up, for any game.
class EditorScreen : public PaintingScreen<Board> {
    Q_OBJECT

public:
    static void install(Shell& shell);
    explicit EditorScreen(Shell& shell);

    EditorPage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override;
    QList<Command> toolbar() const override;
    const Game* game() const override { return game_; }
    /// Goes on with the last draft. If the game has moved on it starts from there, with the draft
    /// one Undo away.
    void enter() override;
    Handover handOver() const override;

    void replaceDraft(const Board& draft) {
        edit([&](const Board&) { return draft; });
    }

protected:
    void paint(Stroke& stroke) override;
    void showCells(bool isSettled) override;

private:
    /// False unless the text is one position of this game, with no moves.
    bool paste(const QString& text);
    /// Opens the position for study, with nobody to play against.
    void analyse();
    bool isPlayable() const { return !game_->setUp(shown())->isOver(); }

    Shell& shell_;
    const Game* game_;
    Board takenFrom_;
    EditorPage* page_;
    GridInput input_;
};

} // namespace flipside
