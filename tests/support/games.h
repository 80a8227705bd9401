#pragma once

#include "controller/core/play/roster.h"
#include "model/session/session.h"

#include <QMetaType>
#include <QString>

#include <vector>

namespace flipside::test {

/// Reversi after which Black has no move, and the game goes on.
inline constexpr auto blackMustPass = "d3 c3 b3 b2 f5 a3 a1 c1";
/// The shortest game of Reversi: Black wins 13-0.
inline constexpr auto shortestGame = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

/// A character of the roster.
PlayerSpec character(std::string_view id);

Move moveOf(const QString& name);
std::vector<Move> movesOf(const QString& names);
QString namesOf(const std::vector<Move>& moves);
/// The moves that lead to the cursor.
QString lineOf(const Session& session);

/// Throws if a move is not legal.
StatePtr stateAfter(const Game& game, const QString& moves);
void playAll(Session& session, const QString& moves);

/// Every state of a random game, from the start to the end.
std::vector<StatePtr> randomGame(const Game& game, Random& random);

/// Black and white pieces strewn at random, in any proportion, around some empty squares.
Board randomBoard(int size, int empties, Random& random);

/// Adds a column `game`, and a row for every entry in the list of games.
void addRowPerGame();

/// A file of the reference collection that may lie beside the source tree.
QString sharedPath(const QString& path);
/// The rows of a tab-separated file there, without its heading. Empty if it is not there.
QList<QStringList> sharedTable(const QString& path);

/// A file of the source tree, such as "tests/samples/settings-1.ini".
QString sourcePath(const QString& path);

} // namespace flipside::test

Q_DECLARE_METATYPE(const flipside::Game*)
