#include "controller/desktop/play/move_controls.h"

#include "model/study/reviewed_line.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"

namespace flipside {

MoveControls::MoveControls(LiveGame& game, BoardPresenter& board) : GamePart(game, board) {
    connect(&board, &BoardPresenter::chosen, this, &MoveControls::choose);
    connect(&board.page().moveList(), &MoveList::nodeChosen, &game, &LiveGame::browse);
    bindTurnCommands();
    bindBrowsingCommands();
    board.page().offerSteps(board.commands());
}

void MoveControls::choose(Square square, bool isRepeat) {
    const StudyLayer::Marks& marks = board().scene().study().marks();
    // Beside a verdict, the suggestion is for the move that has been played, not for the next.
    const bool isSuggested = marks.verdict && marks.suggestion == square;
    if (isSuggested && session().isObjected()) {
        game().apply(&Session::undo);
        play(square);
    } else if (isSuggested && isBetterMove(session(), square)) {
        game().apply(tryBetterMove);
    } else {
        play(square, isRepeat);
    }
}

void MoveControls::bindTurnCommands() {
    bind(ShellCommands::undo,
         {[this] { game().apply(&Session::undo); }, [this] { return session().canUndo(); }});
    bind(ShellCommands::redo,
         {[this] { game().apply(&Session::redo); }, [this] { return session().canRedo(); }});
    bind(PlayCommands::pass, {[this] { play(Move::pass()); },
                              [this] { return session().turn() == Turn::PersonMustPass; }});
    bind(PlayCommands::moveNow,
         {[this] { game().moveNow(); }, [this] { return session().turn() == Turn::Computer; }});
    bind(PlayCommands::resign,
         {[this] { game().resign(); }, [this] { return session().canResign(); }});

    const auto isOpen = [this] { return session().turn() != Turn::Over; };
    const auto canPause = [this, isOpen] {
        return (session().isWatched() || session().clock()) && isOpen();
    };
    bind(PlayCommands::pause,
         {[this] { game().apply(session().isHeld() ? &Session::playOn : &Session::hold); },
          canPause, [this, canPause] { return canPause() && session().isHeld(); }});
    bind(PlayCommands::playOn, {[this] { game().apply(&Session::playOn); },
                                [this, isOpen] { return session().isHeld() && isOpen(); }});
    bind(PlayCommands::playComputer, {[this] { game().playComputer(); },
                                      [this, isOpen] {
                                          return isOpen() && session().lonePerson() !=
                                                                 session().state().sideToMove();
                                      }});
}

void MoveControls::bindBrowsingCommands() {
    const auto bindJump = [this](Command command, const std::function<NodeId()>& target) {
        bind(command, {[this, target] { game().browse(target()); },
                       [this, target] { return target() != session().cursor(); }});
    };
    bindJump(PlayCommands::firstMove, [] { return GameTree::root; });
    bindJump(PlayCommands::previousMove,
             [this] { return session().node().parent.value_or(GameTree::root); });
    bindJump(PlayCommands::nextMove, [this] {
        return session().tree().next(session().cursor()).value_or(session().cursor());
    });
    bindJump(PlayCommands::lastMove, [this] { return session().endOfLine(); });
}

} // namespace flipside
