#pragma once

#include "model/records/game_record.h"
#include "model/records/problem.h"
#include "model/rules/referee.h"

#include <functional>

namespace flipside {

/// One game of a file: all of it that is legal, and the first thing that was wrong.
struct ReadGame {
    GameRecord record;
    /// Null if nothing was wrong.
    std::shared_ptr<Problem> problem;
    /// On the last board of the main line.
    PerSide<std::uint8_t> pieces;
    bool isFinished = false;

    /// A game of which nothing can be used.
    static ReadGame refused(GameInfo info, Fault fault, std::string_view text, std::size_t offset);
};

/// Takes a game and how far the reader has come. Returns false to stop it.
using GameSink = std::function<bool(ReadGame&&, std::size_t offset)>;

/// What every reader shares: it checks moves by the rules and puts in the passes that were left
/// out. After a fault it ignores the rest of that line of play, but not the other variations.
class RecordBuilder {
public:
    explicit RecordBuilder(const Game& game, const std::optional<Board>& setUp = {});

    GameInfo& info() { return record_.info; }
    const Game& game() const { return *record_.game; }
    bool isBroken() const { return isBroken_; }
    bool hasMoves() const { return !record_.moves.empty(); }
    /// From the start to here, passes included.
    int movesInLine() const { return static_cast<int>(line_.size()) - 1; }
    StatePtr state() const { return referee_->state(); }
    bool isOver() const { return state()->isOver(); }

    /// `text` is the move as written; `move` is empty if that could not be understood.
    void play(std::optional<Move> move, std::string_view text, std::size_t offset,
              std::optional<Side> statedSide = {});
    void annotate(const Annotation& note);
    /// Adds to what is said of the whole game.
    void annotateStart(const Annotation& note);
    void fail(Fault fault, std::string_view text, std::size_t offset);

    /// How many of these moves could be played from here.
    int countLegal(const std::vector<std::optional<Move>>& moves);

    /// As in SGF, a variation goes on from here; as in PGN, it replaces the last move.
    enum class Variation : std::uint8_t { GoesOn, Replaces };
    void beginVariation(Variation kind, std::size_t offset);
    void endVariation();
    int openVariations() const { return static_cast<int>(resumes_.size()) + unrecordedVariations_; }

    ReadGame finish() &&;

private:
    struct Resume {
        std::size_t depth;
        std::optional<NodeId> replaced;
        bool isBroken;
    };

    bool tryMove(Move move, std::optional<Side> statedSide);
    void failMove(Fault fault, std::string_view text, std::size_t offset,
                  Refusal refusal = Refusal::GameOver);
    void takeBack();

    GameRecord record_;
    std::unique_ptr<Referee> referee_;
    /// The nodes from the start to the current one.
    std::vector<NodeId> line_{0};
    std::vector<Resume> resumes_;
    int unrecordedVariations_ = 0;
    std::shared_ptr<Problem> problem_;
    bool isBroken_ = false;
};

} // namespace flipside
