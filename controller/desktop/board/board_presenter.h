#pragma once

#include "controller/desktop/board/grid_input.h"
#include "model/session/session.h"
#include "view/play/game_page.h"

namespace flipside {

/// A board with its input, its marks, its banner, its cards and its moves, for any screen that
/// shows a game.
class BoardPresenter : public QObject {
    Q_OBJECT

public:
    BoardPresenter(Commands& commands, QWidget* parent);

    GamePage& page() const { return *page_; }
    BoardScene& scene() const { return page_->boardScene(); }
    GridInput& input() { return input_; }
    Commands& commands() const { return commands_; }

    /// Draws a game afresh, without whatever has been said or marked since.
    void show(const Session& session, const Announcement& announcement);
    /// The same, saying what the game is waiting for.
    void show(const Session& session);
    /// Only the move list and the comment.
    void showNotes(const Session& session);
    void showCards(const Session& session);

    void announce(const Announcement& announcement) {
        page_->banner().say(announcement, commands_);
    }
    /// The marks last until the next `show`.
    void mark(const std::function<void(StudyLayer::Marks&)>& edit) const {
        scene().study().change(edit);
    }
    void refuse(Move move, Refusal refusal, const QList<Command>& offers = {});

signals:
    void shown();

private:
    Commands& commands_;
    GamePage* page_;
    GridInput input_;
};

} // namespace flipside
