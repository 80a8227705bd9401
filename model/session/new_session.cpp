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

GameOptions optionsToRepeat(const Session& session, GameOptions options) {
    using namespace std::chrono;
    const Seats& seats = session.seats();
    const auto person = session.lonePerson();
    options = options.plain();
    options.game = &session.game();
    options.coaching = session.coaching();
    if (person) {
        options.mode = PlayMode::AgainstComputer;
        options.side = person;
        options.opponent = *seats[other(*person)];
    } else if (session.isWatched()) {
        options.mode = PlayMode::Watch;
        options.opponent = *seats.black;
        options.secondOpponent = *seats.white;
    } else {
        options.mode = PlayMode::TwoPeople;
        options.names = session.info().players;
    }
    if (const auto& clock = session.clock()) {
        options.minutes = static_cast<int>(duration_cast<minutes>(clock->perGame).count());
        options.increment = static_cast<int>(duration_cast<seconds>(clock->increment).count());
    }
    const GameTree& tree = session.tree();
    const auto firstMove = tree.next(GameTree::root);
    options.dealsOpening = firstMove && tree[*firstMove].annotation.isDealt;
    for (const Square corner : session.game().facts().handicapSquares) {
        if (const Piece piece = tree[GameTree::root].state->board()[corner];
            tree[GameTree::root].annotation.isDealt && piece != Piece::Empty) {
            ++options.handicap;
            options.givesHandicap = piece != pieceOf(person.value_or(Side::Black));
        }
    }
    return options;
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
