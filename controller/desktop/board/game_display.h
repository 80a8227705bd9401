#pragma once

#include "model/session/session.h"
#include "view/play/game_page.h"

namespace flipside {

/// The board, the cards, the move list and the comment.
void showSession(GamePage& page, const Session& session);
/// Only the move list and the comment.
void showNotes(GamePage& page, const Session& session);
void showCards(GamePage& page, const Session& session);

} // namespace flipside
