#include "controller/desktop/study/review_controller.h"

#include "controller/core/text/study_wording.h"
#include "model/training/retry.h"

namespace flipside {

ReviewController::ReviewController(GameController& games) : games_(games) {
    games.bind(Command::Review,
               {[this] { start(); },
                [this] {
                    const Session& session = games_.session();
                    const GameTree::Node& end = session.tree()[session.endOfLine()];
                    return !isWorking_ && end.moveNumber > 0 && !end.annotation.isDealt;
                }});
    games.page()->moveList().moves().explainWith([this](NodeId node) {
        return StudyWording::judgement(games_.session().game(), games_.session().tree(), node);
    });
    games.supervise(work_);
    connect(&games, &GameController::gameShown, this, &ReviewController::follow);
    connect(&games, &GameController::left, this, &ReviewController::stop);
    connect(&work_, &BackgroundWork::failed, this, &ReviewController::close);
}

void ReviewController::start() {
    if (!panel_) {
        panel_ = new ReviewPanel;
        connect(panel_, &StudyPanel::closed, this, &ReviewController::dismiss);
        connect(panel_, &ReviewPanel::nodeChosen, &games_, &GameController::browse);
    }
    isOpen_ = isWorking_ = true;
    games_.noteHelp();
    emit opened();
    const Session& session = games_.session();
    // Looking holds the game, so no opponent thinks while the review has the cores.
    games_.browse(session.cursor());
    games_.page()->setPanelShown(panel_, true);
    games_.announce({tr("Reviewing the game…")});
    work_.start(
        [this, game = &session.game(), tasks = reviewTasks(session.tree(), session.endOfLine())](
            const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
            appraiseAll(*game, tasks, {}, stop, [&](NodeId node, const Appraisal& appraisal) {
                deliver([this, node, appraisal] {
                    games_.annotate(node, [&](Annotation& note) { note.appraisal = appraisal; });
                    showPanel();
                });
            });
            deliver([this] { sumUp(); });
        });
}

void ReviewController::stop() {
    work_.cancel();
    isWorking_ = false;
}

void ReviewController::close() {
    stop();
    if (std::exchange(isOpen_, false)) {
        games_.page()->setPanelShown(panel_, false);
        emit games_.changed();
    }
}

void ReviewController::dismiss() {
    if (isOpen_) {
        close();
        games_.showGame();
    }
}

void ReviewController::follow(GameController::Change change) {
    if (change == GameController::Change::NewGame) {
        close();
    } else if (change == GameController::Change::Play) {
        stop();
    }
    if (isOpen_) {
        showPanel();
        explainMove();
    }
}

void ReviewController::showPanel() {
    panel_->read(games_.session(), Commentary::sideNames(games_.session().game()), isWorking_);
}

QList<Command> ReviewController::offers() const {
    QList<Command> offers = Commentary::announcement(games_.session()).offers;
    offers.removeAll(Command::Review);
    if (!isWorking_ && !Retry::mistakesIn(games_.session()).empty()) {
        offers.prepend(Command::RetryMistakes);
    }
    return offers;
}

void ReviewController::sumUp() {
    const Session& session = games_.session();
    const Review review(session.game(), session.tree(), session.endOfLine());
    // The player may have turned to another line meanwhile.
    if (review.unjudged() > 0) {
        start();
        return;
    }
    isWorking_ = false;
    showPanel();
    QString text = StudyWording::mistakes(review, session.lonePerson());
    if (const auto turn = review.turningPoint()) {
        text += ' ' + StudyWording::turningPoint(session.game(), session.tree()[*turn]);
    }
    games_.announce({text, Banner::Tone::Result, offers()});
    emit games_.changed();
}

void ReviewController::explainMove() {
    const Session& session = games_.session();
    const auto verdict = verdictAt(session.game(), session.tree(), session.cursor());
    if (!verdict || !session.isHeld()) {
        return;
    }
    const auto& better = session.node().annotation.appraisal->better;
    games_.page()->boardScene().study().change([&](StudyLayer::Marks& marks) {
        marks.verdict = verdict;
        if (better) {
            marks.suggestion = better->move().square();
        }
    });
    // One offer leaves room for the reason.
    games_.announce({StudyWording::judgement(session.game(), session.tree(), session.cursor()),
                     verdict > Verdict::Good ? Banner::Tone::Notice : Banner::Tone::Plain,
                     offers().mid(0, 1)});
}

} // namespace flipside
