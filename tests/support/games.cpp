#include "tests/support/games.h"

#include <QFile>
#include <QTest>

#include <stdexcept>

namespace flipside::test {

PlayerSpec character(std::string_view id) {
    return Roster::find(id).value();
}

Move moveOf(const QString& name) {
    return parseMove(name.toStdString()).value();
}

std::vector<Move> movesOf(const QString& names) {
    std::vector<Move> moves;
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts)) {
        moves.push_back(moveOf(name));
    }
    return moves;
}

QString namesOf(const std::vector<Move>& moves) {
    QStringList names;
    for (const Move move : moves) {
        names << QString::fromStdString(nameOf(move));
    }
    return names.join(' ');
}

QString lineOf(const Session& session) {
    std::vector<Move> moves;
    for (const NodeId id : session.tree().lineTo(session.cursor())) {
        moves.push_back(session.tree()[id].move);
    }
    return namesOf(moves);
}

void playAll(Session& session, const QString& moves) {
    for (const Move move : movesOf(moves)) {
        if (!session.state().isLegal(move)) {
            throw std::invalid_argument("illegal move " + nameOf(move));
        }
        session.play(move);
    }
}

StatePtr stateAfter(const Game& game, const QString& moves) {
    Session session(game, {});
    playAll(session, moves);
    return session.node().state;
}

std::vector<StatePtr> randomGame(const Game& game, Random& random) {
    std::vector<StatePtr> states{game.start()};
    while (!states.back()->isOver()) {
        states.push_back(states.back()->after(random.pick(states.back()->legalMoves())));
    }
    return states;
}

Board randomBoard(int size, int empties, Random& random) {
    Board board{.size = size};
    const int blackShare = random.below(101);
    const auto squares = std::span(board.pieces).first(static_cast<std::size_t>(size) * size);
    for (Piece& piece : squares.subspan(empties)) {
        piece = pieceOf(random.below(100) < blackShare ? Side::Black : Side::White);
    }
    random.shuffle(squares);
    return board;
}

void addRowPerGame() {
    QTest::addColumn<const Game*>("game");
    for (const Game* game : allGames()) {
        QTest::newRow(std::string(game->id()).c_str()) << game;
    }
}

QString sharedPath(const QString& path) {
    return sourcePath("../shared/" + path);
}

QList<QStringList> sharedTable(const QString& path) {
    QFile file(sharedPath(path));
    QList<QStringList> rows;
    if (!file.open(QIODevice::ReadOnly)) {
        return rows;
    }
    for (const QString& line :
         QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1)) {
        rows << line.split('\t');
    }
    return rows;
}

QString sourcePath(const QString& path) {
    return qEnvironmentVariable("FLIPSIDE_SOURCE_DIR", ".") + '/' + path;
}

} // namespace flipside::test
