#include "model/training/first_game.h"

#include "model/session/session.h"

#include <algorithm>

namespace flipside {
namespace {

using enum RuleMoment::Rule;

bool hasRule(const std::vector<RuleMoment>& moments, RuleMoment::Rule rule) {
    return std::ranges::find(moments, rule, &RuleMoment::rule) != moments.end();
}

/// Every rule that could be shown at a turn, the most pressing first.
std::vector<RuleMoment> rulesAtWork(const Board& before, const GameState& state,
                                    bool hasTokenMoved) {
    constexpr int fewEmpties = 6;
    const Board& board = state.board();
    SquareSet changeable;
    SquareSet greyed;
    for (const Square square : board.squares()) {
        if (board[square] == Piece::Grey && state.isLegal(square)) {
            changeable |= square;
        }
        if (board[square] == Piece::Grey && before[square] == pieceOf(board.sideToMove)) {
            greyed |= square;
        }
    }
    std::vector<RuleMoment> rules;
    if (board.token) {
        rules.push_back({board.token == board.sideToMove ? TokenWon : TokenLost});
    } else if (hasTokenMoved) {
        rules.push_back({TokenBack});
    }
    if (!changeable.empty()) {
        rules.push_back({Change, changeable});
    }
    if (!greyed.empty()) {
        rules.push_back({OneStep, greyed});
    }
    const auto isEmpty = [&](Square square) { return board[square] == Piece::Empty; };
    if (board.token && std::ranges::count_if(board.squares(), isEmpty) <= fewEmpties) {
        rules.push_back({TieBreak});
    }
    return rules;
}

} // namespace

std::vector<RuleMoment> ruleMoments(const Session& session) {
    const GameTree& tree = session.tree();
    const Board* before = &tree[GameTree::root].state->board();
    if (!session.game().facts().hasToken || session.isOpened() || before->token) {
        return {};
    }
    std::vector<NodeId> line = tree.lineTo(session.cursor());
    line.insert(line.begin(), GameTree::root);

    std::vector<RuleMoment> moments;
    bool hasTokenMoved = false;
    for (const NodeId id : line) {
        const GameState& state = *tree[id].state;
        hasTokenMoved = hasTokenMoved || state.board().token;
        const auto next = id == session.cursor() ? std::nullopt : tree.next(id);
        const bool isDealt = next && tree[*next].annotation.isDealt;
        if (!session.seats()[state.sideToMove()] && !state.isOver() && !state.mustPass() &&
            !isDealt) {
            for (const RuleMoment& moment : rulesAtWork(*before, state, hasTokenMoved)) {
                if (!hasRule(moments, moment.rule)) {
                    moments.push_back({moment.rule, moment.squares, id == session.cursor()});
                    break;
                }
            }
        }
        before = &state.board();
    }
    return moments;
}

bool coverChanges(const std::vector<RuleMoment>& moments) {
    return hasRule(moments, Change) && (hasRule(moments, TokenLost) || hasRule(moments, TokenWon));
}

} // namespace flipside
