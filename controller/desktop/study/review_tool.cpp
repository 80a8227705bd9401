#include "controller/desktop/study/review_tool.h"

#include "controller/core/text/story_wording.h"
#include "controller/core/text/study_wording.h"
#include "controller/core/training/shipped.h"
#include "controller/desktop/board/commentary.h"
#include "controller/desktop/study/review_content.h"
#include "model/training/retry.h"
#include "view/common/accessibility.h"
#include "view/play/play_commands.h"
#include "view/study/review_commands.h"
#include "view/study/study_commands.h"
#include "view/training/drill_commands.h"
#include "view/training/learn_commands.h"

#include <QTimer>

namespace flipside {

ReviewTool::ReviewTool(LiveGame& game, BoardPresenter& board) : StudyTool(game, board) {
    bind(StudyCommands::review,
         {[this] { start(); },
          [this] {
              const GameTree::Node& end = session().tree()[session().endOfLine()];
              return !isWorking_ && end.moveNumber > 0 && !end.annotation.isDealt;
          }});
    bindStoryCommands();
    board.page().moveList().moves().explainWith([this](NodeId node) {
        return StudyWording::judgement(session().game(), session().tree(), node,
                                       remarkAt(remarks_, node));
    });
    connect(&board, &BoardPresenter::shown, this, &ReviewTool::follow);
    connect(&game, &LiveGame::edited, this, [this] {
        // The coach may object after the review has begun, which only holds the game.
        if (!session().isObjected()) {
            stop();
        }
    });
    connect(&game, &LiveGame::edited, this, &ReviewTool::renewRemarksIfTurned);
    connect(&game, &LiveGame::suspended, this, &ReviewTool::stop);
    connect(&game, &LiveGame::replaced, this, [this] {
        remarks_.clear();
        close();
    });
    connect(&work(), &BackgroundWork::failed, this, &ReviewTool::close);
}

void ReviewTool::bindStoryCommands() {
    const auto turnTo = [this](std::optional<NodeId> moment, void (ReviewTool::*otherwise)()) {
        goTo(moment.value_or(line_->end()));
        if (moment) {
            panel_->scrollToStart();
        } else {
            (this->*otherwise)();
        }
    };
    bind(ReviewCommands::nextMoment,
         {[this, turnTo] { turnTo(nextMoment(), &ReviewTool::tellTakeaway); },
          [this] { return hasNext(); }});
    bind(ReviewCommands::previousMoment,
         {[this, turnTo] { turnTo(previousMoment(), &ReviewTool::tellLead); },
          [this] { return story_ && page_ != Page::Lead; }});
    bind(ReviewCommands::leaveSideLine, {[this] { goTo(*line().fork(session())); },
                                         [this] { return line().fork(session()).has_value(); }});
}

void ReviewTool::makePanel() {
    panel_ = new ReviewPanel(board().commands());
    connect(panel_, &StudyPanel::closed, this, &ReviewTool::dismiss);
    connect(panel_, &ReviewPanel::nodeChosen, this, &ReviewTool::goTo);
    connect(panel_, &ReviewPanel::ideaChosen, this, &ReviewTool::ideaChosen);
    connect(panel_, &ReviewPanel::sideChosen, this, [this](std::optional<Side> side) {
        line_->chooseSide(side);
        showPanel();
        if (story_) {
            board().explainer().returnToPosition();
            tellLead();
        } else {
            emit changed();
        }
    });
}

void ReviewTool::startAtMove() {
    start();
    staysAtMove_ = true;
}

void ReviewTool::start() {
    staysAtMove_ = false;
    if (!panel_) {
        makePanel();
    }
    const std::optional<Side> side = line().side();
    line_.emplace(session());
    line_->chooseSide(session().lonePerson() ? session().lonePerson() : side);
    isWorking_ = true;
    game().noteHelp();
    emit opened();
    // Looking holds the game, so no opponent thinks while the review has the cores.
    game().browse(session().cursor());
    board().page().setPanelShown(panel_, true);
    board().announce({tr("Reviewing the game…")});
    // Orca drops that in the flood of events from the new panel, so a long wait is told again.
    QTimer::singleShot(std::chrono::seconds(2), this, [this] {
        if (isWorking_) {
            sayAloud(board().page(), StoryWording::waiting(static_cast<int>(tasks().size())));
        }
    });
    judge();
}

/// The game's; and once those are done, those of the line on the board, which may be another.
std::vector<ReviewTask> ReviewTool::tasks() const {
    std::vector<ReviewTask> ofGame = reviewTasks(session().tree(), line_->end(), remarks_);
    return ofGame.empty() ? reviewTasks(session().tree(), session().endOfLine(), remarks_) : ofGame;
}

void ReviewTool::judge() {
    remarkedFrom_ = session().tree()[GameTree::root].state;
    const auto keep = [this](NodeId node, const Appraisal& appraisal, const Remark& remark) {
        remarks_[node] = remark;
        if (session().tree()[node].annotation.appraisal != appraisal) {
            game().annotate(node, [&](Annotation& note) { note.appraisal = appraisal; });
        }
        showPanel();
    };
    const auto finish = [this] {
        if (!tasks().empty()) {
            judge();
            return;
        }
        isWorking_ = false;
        showPanel();
        emit finished();
        if (!staysAtMove_ && line_->contains(session().tree(), session().cursor())) {
            tellLead();
        } else if (board().explainer().hasAside()) {
            // A new picture would take away what the player has asked for meanwhile.
            board().explainer().explain({}, {}, Commentary::announcement(session()));
            follow();
        } else {
            board().show(session());
        }
    };
    work().start([keep, finish, rules = &session().game(), waiting = tasks()](
                     const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        judgeAll(*rules, waiting, {}, stop,
                 [&](NodeId node, const Appraisal& appraisal, const Remark& remark) {
                     deliver([keep, node, appraisal, remark] { keep(node, appraisal, remark); });
                 });
        deliver(finish);
    });
}

void ReviewTool::stop() {
    work().cancel();
    isWorking_ = false;
}

void ReviewTool::renewRemarksIfTurned() {
    if (remarkedFrom_ == session().tree()[GameTree::root].state) {
        return;
    }
    remarks_.clear();
    // In a game that goes on, the opponent needs the cores.
    if (isOpen() && session().isHeld()) {
        isWorking_ = true;
        judge();
    } else {
        close();
    }
}

void ReviewTool::close() {
    stop();
    story_.reset();
    if (std::exchange(line_, std::nullopt)) {
        board().page().setPanelShown(panel_, false);
        emit changed();
    }
}

void ReviewTool::dismiss() {
    if (isOpen()) {
        close();
        board().show(session());
    }
}

void ReviewTool::follow() {
    if (!isOpen()) {
        return;
    }
    line_->follow(session());
    page_ = Page::Move;
    showPanel();
    if (session().isHeld()) {
        explainMove();
    } else {
        noteSideLine();
    }
    emit changed();
}

void ReviewTool::showPanel() {
    story_.reset();
    if (!isWorking_) {
        const Review review(session().game(), session().tree(), line_->end());
        story_ = storyOf(session().game(), session().tree(), review, remarks_, line_->side());
    }
    panel_->setContent(reviewContent(session(), *line_, remarks_, story_));
}

void ReviewTool::goTo(NodeId node) {
    if (!line().fork(session())) {
        game().browse(node);
        return;
    }
    const bool wasWorking = isWorking_;
    game().apply([&](Session& edited) { line().returnTo(edited, node); });
    if (wasWorking) {
        start();
    }
}

/// The lead comes before every move, and the takeaway after. A side line stands where it began.
int ReviewTool::moveInStory() const {
    if (page_ != Page::Move) {
        return page_ == Page::Lead ? -1 : std::numeric_limits<int>::max();
    }
    const GameTree& tree = session().tree();
    const bool isInGame = line_->contains(tree, session().cursor());
    return tree[isInGame ? session().cursor() : line_->fork(session()).value_or(line_->end())]
        .moveNumber;
}

std::optional<NodeId> ReviewTool::nextMoment() const {
    return story_->momentAfter(moveInStory());
}

std::optional<NodeId> ReviewTool::previousMoment() const {
    return story_->momentBefore(moveInStory());
}

bool ReviewTool::hasNext() const {
    return story_ && page_ != Page::Takeaway && (nextMoment() || story_->takeaway);
}

QList<Command> ReviewTool::offers() const {
    QList<Command> offers;
    if (!line_->contains(session().tree(), session().cursor())) {
        offers << ReviewCommands::leaveSideLine;
        if (session().turn() == Turn::ComputerHeld) {
            offers << PlayCommands::playOn;
        }
        return offers;
    }
    if (hasNext()) {
        offers << ReviewCommands::nextMoment;
    }
    if (page_ == Page::Takeaway && takeawayIdea() &&
        shipped::course().lessonOn(session().game(), *takeawayIdea())) {
        offers << LearnCommands::takeLesson;
    }
    if (!isWorking_ && !mistakesToRetry(session(), *line_).empty()) {
        offers << DrillCommands::retryMistakes;
    }
    offers << Commentary::announcement(session()).offers;
    offers.removeAll(StudyCommands::review);
    // One offer leaves room for a move's reason.
    return offers.mid(0, page_ == Page::Move ? 1 : 2);
}

void ReviewTool::tellLead() {
    const Review review(session().game(), session().tree(), line_->end());
    const StoryWording words(session().game(), session().lonePerson());
    tell(Page::Lead, StoryWording::result(session(), line_->end()) + ' ' +
                         words.lead(session().tree(), review, *story_));
    panel_->scrollToStart();
}

void ReviewTool::tellTakeaway() {
    const StoryWording words(session().game(), session().lonePerson());
    tell(Page::Takeaway, words.takeaway(*story_->takeaway));
    panel_->scrollToTakeaway();
}

void ReviewTool::tell(Page page, const QString& text) {
    page_ = page;
    // The marks of one move do not go with words about the whole game.
    board().mark(
        [](StudyLayer::Marks& marks) { marks = {.scores = marks.scores, .trial = marks.trial}; });
    // It waits behind a question that was asked while the review was at work.
    board().explainer().explain({}, {}, {text, Banner::Tone::Notice, offers()});
    emit changed();
}

void ReviewTool::explainMove() {
    const GameTree& tree = session().tree();
    const NodeId node = session().cursor();
    const auto verdict = verdictAt(session().game(), tree, node);
    if (!verdict) {
        return;
    }
    const Remark remark = remarkAt(remarks_, node);
    Announcement said{StudyWording::judgement(session().game(), tree, node, remark),
                      isSound(*verdict) ? Banner::Tone::Plain : Banner::Tone::Notice, offers()};
    if (!line_->contains(tree, node)) {
        said.text = StoryWording::onSideLine(said.text);
        said.tone = Banner::Tone::Aside;
    }
    board().explain({&session().game(), tree[*tree[node].parent].state,
                     *tree[node].annotation.appraisal, remark},
                    said);
}

void ReviewTool::noteSideLine() {
    const bool awaitsNothingElse =
        session().turn() == Turn::Person || session().turn() == Turn::Over;
    if (awaitsNothingElse && !line_->contains(session().tree(), session().cursor())) {
        const Announcement usual = Commentary::announcement(session());
        const bool saysSo = forkFromSettledGame(session()).has_value();
        board().announce({saysSo ? usual.text : StoryWording::onSideLine(usual.text),
                          Banner::Tone::Aside, offers(), Commentary::lastEvent(session())});
    }
}

} // namespace flipside
