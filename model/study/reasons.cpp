#include "model/study/reasons.h"

#include "model/study/board_facts.h"

#include <algorithm>

namespace flipside {
namespace {

class Reasoner {
    using enum Reason::Kind;

public:
    Reasoner(const Game& game, const GameState& state, const ScoredLine& line,
             const std::optional<ScoredLine>& rival, Against against)
        : game_(game), state_(state), line_(line), rival_(rival), next_(state.after(line.move())) {
        for (const Move move : state.legalMoves()) {
            if (move != line.move() && against == Against::AllMoves) {
                others_.push_back(move);
            }
        }
    }

    std::vector<Reason> all() && {
        if (state_.legalMoves().size() == 1) {
            return {{OnlyMove}, {SearchFound}};
        }
        weighResult();
        for (const Idea idea : next_->isOver() ? std::vector<Idea>() : game_.facts().ideas) {
            weigh(idea);
        }
        std::ranges::sort(found_, {}, &Reason::kind);
        // A win that the rival would have too says less about the move than any other fact.
        if (line_.exact && line_.score > 0 && rivalWins()) {
            found_.push_back({WinsByForce, line_.score});
        }
        found_.push_back({SearchFound});
        return std::move(found_);
    }

private:
    bool rivalWins() const { return rival_ && rival_->score > 0; }

    /// A move that shows up the difference: `lacksIt` is given the position after it.
    template <class Test>
    std::optional<Move> contrast(const Test& lacksIt) const {
        const auto test = [&](Move move) {
            return static_cast<bool>(lacksIt(*state_.after(move)));
        };
        if (rival_ && test(rival_->move())) {
            return rival_->move();
        }
        if (2 * std::ranges::count_if(others_, test) > std::ssize(others_)) {
            return *std::ranges::find_if(others_, test);
        }
        return std::nullopt;
    }

    void weigh(Idea idea) {
        switch (idea) {
        case Idea::Corners:
            return weighCorners();
        case Idea::Mobility:
            return weighMobility();
        case Idea::Stability:
            return weighStability();
        case Idea::Parity:
            return weighRegion();
        }
    }

    void weighResult() {
        if (next_->isOver() && next_->outcome()->winner == state_.sideToMove()) {
            found_.push_back({WinsAtOnce});
        }
        if (const auto careless = contrast(winningSquare);
            careless && !next_->isOver() && !winningSquare(*next_)) {
            found_.push_back({.kind = StopsWin,
                              .rival = *careless,
                              .square = *winningSquare(*state_.after(*careless))});
        }
        if (line_.exact && line_.score > 0 && !rivalWins()) {
            found_.push_back({WinsByForce, line_.score});
        }
        if (line_.exact && line_.score == 0 && rival_ && rival_->exact && rival_->score < 0) {
            found_.push_back({.kind = HoldsDraw, .rival = rival_->move()});
        }
    }

    void weighCorners() {
        const Board& board = state_.board();
        const auto takesNoCorner = [&](const GameState& after) {
            return std::ranges::none_of(cornersOf(board), [&](Square corner) {
                return after.board()[corner] != board[corner];
            });
        };
        if (!takesNoCorner(*next_) && contrast(takesNoCorner)) {
            found_.push_back({TakesCorner});
        }
        if (const auto careless = contrast(playableCorner); careless && !playableCorner(*next_)) {
            found_.push_back({.kind = GuardsCorner,
                              .rival = *careless,
                              .square = *playableCorner(*state_.after(*careless))});
        }
    }

    void weighMobility() {
        const int replies = choicesIn(*next_);
        if (replies == 0) {
            if (contrast(choicesIn)) {
                found_.push_back({ForcesPass});
            }
            return;
        }
        // One move in a dozen is no reason for anything.
        const int clearlyMore = replies + std::max(2, replies / 4);
        if (const auto loose =
                contrast([&](const GameState& after) { return choicesIn(after) >= clearlyMore; })) {
            found_.push_back({LimitsMoves, replies, *loose, choicesIn(*state_.after(*loose))});
        }
    }

    int stableGain(const GameState& after) const {
        const std::vector<Square> stable = stablePieces(game_, after.board(), state_.sideToMove());
        return static_cast<int>(std::ranges::count_if(stable, [&](Square square) {
            return state_.board()[square] != after.board()[square];
        }));
    }

    void weighStability() {
        const int gain = stableGain(*next_);
        if (gain >= 2 &&
            contrast([&](const GameState& after) { return stableGain(after) + 2 <= gain; })) {
            found_.push_back({GainsStable, gain});
        }
    }

    /// Who fills the last square of a region; empty if the line stops before that.
    std::optional<Side> lastIn(std::vector<Square> region, const ScoredLine& line) const {
        Side mover = state_.sideToMove();
        for (const Move move : line.moves) {
            if (!move.isPass() && std::erase(region, move.square()) > 0 && region.empty()) {
                return mover;
            }
            mover = other(mover);
        }
        return std::nullopt;
    }

    void weighRegion() {
        constexpr int largestRegion = 7;
        const std::vector<Square> region = emptyRegion(state_.board(), line_.move().square());
        const int size = static_cast<int>(region.size());
        const Side mover = state_.sideToMove();
        if (size >= 2 && size <= largestRegion && lastIn(region, line_) == mover && rival_ &&
            lastIn(region, *rival_) == other(mover)) {
            found_.push_back({.kind = KeepsLastMove, .amount = size, .rival = rival_->move()});
        }
    }

    const Game& game_;
    const GameState& state_;
    const ScoredLine& line_;
    const std::optional<ScoredLine>& rival_;
    StatePtr next_;
    std::vector<Move> others_;
    std::vector<Reason> found_;
};

} // namespace

std::vector<Reason> reasonsFor(const Game& game, const GameState& state, const ScoredLine& line,
                               const std::optional<ScoredLine>& rival, Against against) {
    return Reasoner(game, state, line, rival, against).all();
}

} // namespace flipside
