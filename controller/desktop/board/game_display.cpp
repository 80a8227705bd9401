#include "controller/desktop/board/game_display.h"

#include "controller/desktop/board/commentary.h"

namespace flipside {

void showSession(GamePage& page, const Session& session) {
    page.boardScene().show(lookOf(session.game()), BoardPicture::of(session));
    showNotes(page, session);
    showCards(page, session);
}

void showCards(GamePage& page, const Session& session) {
    for (const Side side : bothSides) {
        page.card(side).setContent(Commentary::card(session, side));
    }
}

void showNotes(GamePage& page, const Session& session) {
    page.showComment(QString::fromStdString(session.node().annotation.comment));
    page.moveList().read(session, Commentary::sideNames(session.game()));
}

} // namespace flipside
