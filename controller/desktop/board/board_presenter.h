#pragma once

#include "controller/desktop/board/grid_input.h"
#include "model/coach/explanation.h"
#include "model/session/session.h"
#include "view/play/game_page.h"

namespace flipside {

/// A move as the coach has judged it.
struct JudgedMove {
    const Game* game = nullptr;
    /// The position in which it was played, or might be.
    StatePtr before;
    Appraisal appraisal;
    Remark remark;
};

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
    /// Marks the verdict, the better move and the idea of the last move on the board, and offers
    /// its two lines beside the announcement. All of that lasts until the next `show`.
    void explain(const JudgedMove& move, const Announcement& announcement);

signals:
    void shown();
    /// A square of the game that was last shown.
    void chosen(flipside::Square square, bool isRepeat);

private:
    Commands& commands_;
    GamePage* page_;
    GridInput input_;
};

} // namespace flipside
