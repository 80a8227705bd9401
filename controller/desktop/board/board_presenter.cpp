#include "controller/desktop/board/board_presenter.h"

#include "controller/core/text/wording.h"
#include "controller/desktop/board/commentary.h"
#include "view/common/figures.h"

namespace flipside {

BoardPresenter::BoardPresenter(Commands& commands, QWidget* parent)
    : commands_(commands), page_(new GamePage(parent)), input_(page_->boardScene()) {
    connect(&input_, &GridInput::chosen, this, &BoardPresenter::chosen);
}

void BoardPresenter::show(const Session& session, const Announcement& announcement) {
    scene().show(lookOf(session.game()), BoardPicture::of(session));
    showNotes(session);
    showCards(session);
    announce(announcement);
    emit shown();
}

void BoardPresenter::show(const Session& session) {
    if (session.turn() == Turn::Over) {
        input_.hideCursor();
    }
    Announcement announcement = Commentary::announcement(session);
    announcement.unseen = Commentary::lastEvent(session);
    show(session, announcement);
}

void BoardPresenter::showNotes(const Session& session) {
    page_->showComment(
        Figures::start(session.node().annotation.comment, Figures::mostCommentBytes));
    page_->moveList().read(session, Commentary::sideNames(session.game()));
}

void BoardPresenter::showCards(const Session& session) {
    for (const Side side : bothSides) {
        page_->card(side).setContent(Commentary::card(session, side));
    }
}

void BoardPresenter::refuse(Move move, Refusal refusal, const QList<Command>& offers) {
    scene().markRefused(move.square());
    announce({Wording::refusal(move, refusal), Banner::Tone::Warning, offers});
}

void BoardPresenter::explain(const JudgedMove& move, const Announcement& announcement) {
    mark([&](StudyLayer::Marks& marks) {
        marks.verdict = verdictOn(*move.game, *move.before, move.appraisal);
        if (move.appraisal.better) {
            marks.suggestion = move.appraisal.better->move().square();
        }
    });
    announce(announcement);
}

} // namespace flipside
