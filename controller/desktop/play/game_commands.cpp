// What each command does in the game scene, and when it is offered.

#include "controller/desktop/play/game_controller.h"
#include "view/play/rules_dialog.h"

namespace flipside {

void GameController::bindGameCommands() {
    bind(Command::PlayComputer,
         {[this] { change([this] { session_.playAgainst(options_.opponent, random_); }); },
          [this] {
              return session_.turn() != Turn::Over &&
                     session_.lonePerson() != session_.state().sideToMove();
          }});
    bind(Command::PlayAgain, {[this] { startGame(options_); }});
    bind(Command::Difficulty, {[] {}});
    bind(Command::Rules, {[this] { openDialog<RulesDialog>(session_.game(), &window()); }});
    bind(Command::Resign, {[this] {
                               edit(&Session::resign);
                               emit played();
                           },
                           [this] { return session_.canResign(); }});
    BoardScene& board = page_->boardScene();
    bind(Command::TurnBoard, {[&board] { board.setTurned(!board.isTurned()); },
                              {},
                              [&board] { return board.isTurned(); }});
}

void GameController::bindMoveCommands() {
    bind(Command::Undo,
         {[this] { change([this] { session_.undo(); }); }, [this] { return session_.canUndo(); }});
    bind(Command::Redo,
         {[this] { change([this] { session_.redo(); }); }, [this] { return session_.canRedo(); }});
    bind(Command::Pass, {[this] { play(Move::pass()); },
                         [this] { return session_.turn() == Turn::PersonMustPass; }});
    bind(Command::MoveNow,
         {[this] { turns_.moveNow(); }, [this] { return session_.turn() == Turn::Computer; }});
    const auto canPause = [this] {
        return (session_.isWatched() || session_.clock()) && session_.turn() != Turn::Over;
    };
    bind(Command::Pause,
         {[this] { change([this] { session_.isHeld() ? session_.playOn() : session_.hold(); }); },
          canPause, [this, canPause] { return canPause() && session_.isHeld(); }});
    bind(Command::PlayOn, {[this] { change([this] { session_.playOn(); }); },
                           [this] { return session_.isHeld() && session_.turn() != Turn::Over; }});
}

void GameController::bindBrowsingCommands() {
    const auto bindJump = [this](Command command, const std::function<NodeId()>& target) {
        bind(command, {[this, target] { browse(target()); },
                       [this, target] { return target() != session_.cursor(); }});
    };
    bindJump(Command::FirstMove, [] { return GameTree::root; });
    bindJump(Command::PreviousMove,
             [this] { return session_.node().parent.value_or(GameTree::root); });
    bindJump(Command::NextMove, [this] {
        return session_.tree().next(session_.cursor()).value_or(session_.cursor());
    });
    bindJump(Command::LastMove, [this] { return session_.endOfLine(); });
}

QList<Command> GameController::toolbar() const {
    using enum Command;
    QList<Command> commands{NewGame, Undo, Redo};
    const bool hasComputer = session_.isWatched() || session_.lonePerson();
    const bool isPast = session_.isOpened() || session_.isFinished();
    commands << (session_.isWatched() ? Pause : Hint);
    if (!session_.isWatched() && session_.game().facts().hasPasses) {
        commands << Pass;
    }
    if (isPast) {
        commands << Review;
    } else if (session_.clock() && !session_.isWatched()) {
        commands << Pause;
    } else if (hasComputer) {
        commands << MoveNow;
    }
    if (hasComputer) {
        commands << Difficulty;
    }
    return commands;
}

} // namespace flipside
