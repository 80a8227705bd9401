#include "controller/desktop/study/coach_tool.h"

#include "controller/core/text/coach_wording.h"
#include "controller/core/text/study_wording.h"
#include "controller/desktop/board/commentary.h"
#include "view/study/coach_commands.h"

#include <QActionGroup>
#include <QMenu>

namespace flipside {

CoachTool::CoachTool(LiveGame& game, BoardPresenter& board) : GamePart(game, board) {
    bind(CoachCommands::takeBack,
         {[&game] { game.apply(&Session::undo); }, [this] { return session().isObjected(); }});
    bindStrictness();
    connect(&board, &BoardPresenter::shown, this, &CoachTool::speak);
    connect(&game, &LiveGame::approved, this, &CoachTool::speak);
}

void CoachTool::bindStrictness() {
    auto* menu = new QMenu(&board().page());
    auto* group = new QActionGroup(menu);
    for (const auto& [command, coaching] :
         {std::pair<Command, Coaching>{CoachCommands::coachOff, Coaching::Off},
          {CoachCommands::coachBlunders, Coaching::Blunders},
          {CoachCommands::coachMistakes, Coaching::Mistakes},
          {CoachCommands::coachInaccuracies, Coaching::Inaccuracies}}) {
        bind(command, {[this, chosen = coaching] { game().chooseCoaching(chosen); },
                       {},
                       [this, chosen = coaching] { return session().coaching() == chosen; }});
        menu->addAction(group->addAction(board().commands()[command]));
    }
    bind(CoachCommands::coach, {[] {}, [this] { return !session().isWatched(); }});
    board().commands()[CoachCommands::coach]->setMenu(menu);
}

bool CoachTool::isLastChoice(NodeId node) const {
    const GameTree& tree = session().tree();
    NodeId id = session().cursor();
    while (id != node && tree[id].parent &&
           (tree[id].move.isPass() || session().seats()[tree[id].mover])) {
        id = *tree[id].parent;
    }
    return id == node;
}

void CoachTool::speak() {
    const auto& advice = game().advice();
    if (!advice || !session().isCoached() || !isLastChoice(advice->node)) {
        return;
    }
    const JudgedMove& move = advice->move;
    // The game has been turned since, so the advice names the wrong squares.
    if (move.before != session().tree()[*session().tree()[advice->node].parent].state) {
        return;
    }
    Announcement said = Commentary::announcement(session());
    if (session().isObjected()) {
        said.text = StudyWording::judgement(*move.game, *move.before, move.appraisal, move.remark);
        board().explain(move, said);
    } else if (move.remark.praise && !session().isHeld() && session().turn() != Turn::Over) {
        // It stays through the reply, which comes too soon for it to have been read.
        said.text = CoachWording::remark(*move.game, move.remark) + ' ' + said.text;
        said.tone = Banner::Tone::Praise;
        said.unseen = Commentary::lastEvent(session());
        board().explainer().explain(move.comparison(), {}, said);
    }
}

} // namespace flipside
