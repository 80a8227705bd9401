#include "model/session/new_session.h"

#include "model/session/balanced_openings.h"

namespace flipside {
namespace {

Board withHandicap(const GameOptions& options, const Seats& seats) {
    Board board = options.game->start()->board();
    const std::vector<Square>& squares = options.game->facts().handicapSquares;
    const Side first = seats.black && !seats.white ? Side::White : Side::Black;
    for (int index = 0; index < options.handicap; ++index) {
        board[squares[index]] = pieceOf(options.givesHandicap ? other(first) : first);
    }
    return board;
}

} // namespace

Session newSession(const GameOptions& options, Random& random, const std::optional<Board>& setUp) {
    const Game& game = *options.game;
    const Seats seats = drawSeats(options, random);
    std::optional<Board> start = setUp;
    if (!start && options.handicap > 0 && !game.facts().handicapSquares.empty()) {
        start = withHandicap(options, seats);
    }
    GameTree tree(start ? game.setUp(*start) : game.start());
    tree.annotation(GameTree::root).isDealt = start && !setUp;
    const bool deals = !start && options.dealsOpening && game.facts().hasOpenings;
    const NodeId firstChoice = deals ? dealOpening(tree, random) : GameTree::root;

    Session session(game, seats, std::move(tree));
    session.browse(firstChoice);
    session.playOn();
    session.setCoaching(options.coaching);
    if (start) {
        session.markHelped();
    }
    if (options.minutes > 0) {
        session.setClock(
            {std::chrono::minutes(options.minutes), std::chrono::seconds(options.increment)});
    }
    return session;
}

Session continuationOf(const Session& session) {
    const GameTree& tree = session.tree();
    Session own(session.game(), {}, GameTree(tree[GameTree::root].state));
    for (const Move move : tree.movesTo(session.cursor())) {
        own.play(move);
    }
    own.markCounted();
    return own;
}

} // namespace flipside
