#pragma once

#include "model/library/weak_spots.h"

#include <QCoreApplication>

namespace flipside {

/// The words that the parts of the preparation share. "They" is always the opponent.
class PreparationTexts {
    Q_DECLARE_TR_FUNCTIONS(PreparationTexts)

public:
    /// "Anna as White".
    static QString inColour(const QString& player, Side side);
    /// "You play Black", against someone who has White.
    static QString yourColour(Side theirs);
    static QString games(int count);
    /// "12 games: won 7, drew 1, lost 4".
    static QString record(const GameTally& tally);
    /// "63%"; a dash if no game has a result.
    static QString score(const GameTally& tally);
    static QString move(Move move);
    /// "7. c5".
    static QString lastMove(const OpeningLine& line);
    /// "f5 d6 c3".
    static QString moves(const std::vector<Move>& moves);
    static QString discs(Score loss);

    /// Who plays the last move of a line and how often, and how those games went.
    static QString about(const OpeningLine& line, const QString& player, Side side);
    /// What they play, what it costs, what is better, and how to answer it.
    static QString about(const WeakSpot& spot, const QString& player);

private:
    static QString theirChoice(const OpeningLine& line, const QString& player);
};

} // namespace flipside
