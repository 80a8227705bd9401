#pragma once

#include "model/session/kifu.h"

#include <QRectF>
#include <QStringList>

class QPainter;

namespace flipside {

class Look;

/// A diagram as it goes on paper. All its text is plain, and is cut short where it does not fit.
struct DiagramSheet {
    struct Player {
        QString name;
        /// Of their pieces, in a game that counts them.
        QString count;
    };

    /// In the units of a board scene.
    QSizeF size() const;
    /// As large as fits, centred across the room and at its top.
    void paint(QPainter& painter, const QRectF& room) const;
    /// Where a square lies, in the units of `size`.
    QRectF rectOf(Square square) const;

    const Look* look = nullptr;
    Kifu kifu;
    /// Above the board: the event and the date, and then the players.
    QString heading;
    std::optional<PerSide<Player>> players;
    /// Below it, a line each.
    QStringList captions;
    bool isTurned = false;
    bool isBlackAndWhite = false;
};

} // namespace flipside
