#pragma once

#include "controller/desktop/board/painting_scene.h"
#include "controller/desktop/play/game_controller.h"
#include "view/editor/editor_page.h"

namespace flipside {

/// The scene in which a position is set up, for any game.
class EditorController : public PaintingScene<Board> {
    Q_OBJECT

public:
    explicit EditorController(GameController& games);

    EditorPage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override;
    QList<Command> toolbar() const override;
    /// Goes on with the last draft. If the game has moved on it starts from there, with the draft
    /// one Undo away.
    void enter() override;

    /// False unless the text is one position of this game, with no moves.
    bool paste(const QString& text);
    void replaceDraft(const Board& draft) {
        edit([&](const Board&) { return draft; });
    }

protected:
    void paint(Stroke& stroke) override;
    void showCells(bool isSettled) override;

private:
    bool isPlayable() const { return !game_->setUp(shown())->isOver(); }

    GameController& games_;
    const Game* game_;
    Board takenFrom_;
    EditorPage* page_;
    GridInput input_;
};

} // namespace flipside
