#pragma once

#include "model/session/session.h"
#include "view/play/player_card.h"
#include "view/shell/banner.h"
#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// What the banner and the cards say about a game.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    static Announcement announcement(const Session& session);
    /// The last move and the count, for those who cannot see the board.
    static QString lastEvent(const Session& session);
    static PlayerCard::Content card(const Session& session, Side side);
    /// Why a move was refused, in the words of the lessons. The terminal keeps the rules' own.
    static QString refusal(const Game& game, Move move, Refusal refusal);
    /// How a card names its side.
    static QString sideStatus(const Game& game, Side side);
    /// What a card says when it is not that side's turn.
    static QString restingStatus(const Session& session, Side side);
    static PerSide<QString> sideNames(const Game& game);

private:
    static Announcement onPosition(const Session& session);
    static QString result(const Session& session);
    static Announcement whileHeld(const Session& session);
    static Announcement whilePlaying(const Session& session);
    /// Empty unless there is something to say of the imitated player's games.
    static std::optional<Announcement> whileSparring(const Session& session);
    static QString status(const Session& session, Side side);
};

} // namespace flipside
