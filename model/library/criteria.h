#pragma once

#include "model/library/game_filter.h"
#include "model/library/position_finder.h"

namespace flipside {

/// Some of a library's texts.
class TextSet {
public:
    void insert(TextId text) {
        members_.resize(std::max<std::size_t>(members_.size(), text + 1));
        members_[text] = true;
    }
    bool contains(TextId text) const { return text < members_.size() && members_[text]; }
    bool empty() const { return members_.empty(); }

private:
    std::vector<bool> members_;
};

/// A filter whose texts a library has looked up.
class Criteria {
public:
    struct Texts {
        /// For each word, the texts that hold it.
        std::vector<TextSet> words;
        TextSet players;
        TextSet events;
        /// The id of the game whose position is sought.
        TextSet games;
    };

    Criteria(GameFilter filter, Texts texts);

    /// The colour that the chosen player has in a game, if they have one that was asked for.
    std::optional<Side> sideOfPlayer(const GameSummary& game) const;
    bool matches(const GameSummary& game) const;

    /// Whether a game must also pass the test of its line.
    bool needsLines() const { return opening_ || position_; }
    bool matches(const PackedLine& line) const;
    /// Whether it must also be put to `reaches`: only 8x8 Reversi has packed lines.
    bool needsRecords() const { return filter_.position && !position_; }

private:
    bool hasResult(const GameSummary& game, std::optional<Side> side) const;

    GameFilter filter_;
    Texts texts_;
    std::optional<PositionFinder> opening_;
    std::optional<PositionFinder> position_;
    std::vector<Move> next_;
};

} // namespace flipside
