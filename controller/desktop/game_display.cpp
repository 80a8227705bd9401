#include "controller/desktop/game_display.h"

#include "controller/desktop/commentary.h"

namespace flipside {

void showSession(GamePage& page, const Session& session) {
    page.boardScene().show(lookOf(session.game()), BoardPicture::of(session));
    showNotes(page, session);
    for (const Side side : bothSides) {
        page.card(side).setContent(Commentary::card(session, side));
    }
}

void showNotes(GamePage& page, const Session& session) {
    page.showComment(QString::fromStdString(session.node().annotation.comment));
    page.moveList().read(session, Commentary::sideNames(session.game()));
}

void showSettings(GamePage& page, const Settings& settings) {
    page.boardScene().setAnimated(settings.animate);
    page.boardScene().setLegalMovesShown(settings.showMoves);
}

} // namespace flipside
