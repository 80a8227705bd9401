#include "controller/desktop/study/review_tool.h"

#include "controller/core/text/story_wording.h"
#include "controller/core/text/study_wording.h"
#include "controller/desktop/board/commentary.h"
#include "model/training/retry.h"
#include "view/study/study_commands.h"
#include "view/training/drill_commands.h"

namespace flipside {

ReviewTool::ReviewTool(LiveGame& game, BoardPresenter& board) : StudyTool(game, board) {
    bind(StudyCommands::review,
         {[this] { start(); },
          [this] {
              const GameTree::Node& end = session().tree()[session().endOfLine()];
              return !isWorking_ && end.moveNumber > 0 && !end.annotation.isDealt;
          }});
    board.page().moveList().moves().explainWith([this](NodeId node) {
        return StudyWording::judgement(session().game(), session().tree(), node);
    });
    connect(&board, &BoardPresenter::shown, this, &ReviewTool::follow);
    connect(&game, &LiveGame::edited, this, &ReviewTool::stop);
    connect(&game, &LiveGame::suspended, this, &ReviewTool::stop);
    connect(&game, &LiveGame::replaced, this, &ReviewTool::close);
    connect(&work(), &BackgroundWork::failed, this, &ReviewTool::close);
}

void ReviewTool::start() {
    if (!panel_) {
        panel_ = new ReviewPanel;
        connect(panel_, &StudyPanel::closed, this, &ReviewTool::dismiss);
        connect(panel_, &ReviewPanel::nodeChosen, &game(), &LiveGame::browse);
    }
    isOpen_ = isWorking_ = true;
    game().noteHelp();
    emit opened();
    // Looking holds the game, so no opponent thinks while the review has the cores.
    game().browse(session().cursor());
    board().page().setPanelShown(panel_, true);
    board().announce({tr("Reviewing the game…")});
    work().start([this, rules = &session().game(),
                  tasks = reviewTasks(session().tree(), session().endOfLine())](
                     const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        appraiseAll(*rules, tasks, {}, stop, [&](NodeId node, const Appraisal& appraisal) {
            deliver([this, node, appraisal] {
                game().annotate(node, [&](Annotation& note) { note.appraisal = appraisal; });
                showPanel();
            });
        });
        deliver([this] { sumUp(); });
    });
}

void ReviewTool::stop() {
    work().cancel();
    isWorking_ = false;
}

void ReviewTool::close() {
    stop();
    if (std::exchange(isOpen_, false)) {
        board().page().setPanelShown(panel_, false);
        emit changed();
    }
}

void ReviewTool::dismiss() {
    if (isOpen_) {
        close();
        board().show(session());
    }
}

void ReviewTool::follow() {
    if (isOpen_) {
        showPanel();
        explainMove();
    }
}

void ReviewTool::showPanel() {
    panel_->read(session(), Commentary::sideNames(session().game()), isWorking_);
}

QList<Command> ReviewTool::offers() const {
    QList<Command> offers = Commentary::announcement(session()).offers;
    offers.removeAll(StudyCommands::review);
    if (!isWorking_ && !mistakesToRetry(session()).empty()) {
        offers.prepend(DrillCommands::retryMistakes);
    }
    return offers;
}

void ReviewTool::sumUp() {
    const Review review(session().game(), session().tree(), session().endOfLine());
    // The player may have turned to another line meanwhile.
    if (review.unjudged() > 0) {
        start();
        return;
    }
    isWorking_ = false;
    showPanel();
    const StoryWording words(session().game(), session().lonePerson());
    QString text = words.mistakes(review, session().lonePerson());
    if (const auto turn = review.turningPoint()) {
        text += ' ' + words.turningPoint(session().tree()[*turn]);
    }
    board().announce({text, Banner::Tone::Result, offers()});
    emit changed();
}

void ReviewTool::explainMove() {
    const auto verdict = verdictAt(session().game(), session().tree(), session().cursor());
    if (!verdict || !session().isHeld()) {
        return;
    }
    const auto& better = session().node().annotation.appraisal->better;
    board().mark([&](StudyLayer::Marks& marks) {
        marks.verdict = verdict;
        if (better) {
            marks.suggestion = better->move().square();
        }
    });
    // One offer leaves room for the reason.
    board().announce(
        {StudyWording::judgement(session().game(), session().tree(), session().cursor()),
         verdict > Verdict::Good ? Banner::Tone::Notice : Banner::Tone::Plain, offers().mid(0, 1)});
}

} // namespace flipside
