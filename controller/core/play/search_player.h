#pragma once

#include "controller/core/play/match_player.h"

namespace flipside {

/// Plays whatever one search finds, with no whims: for matches that compare evaluations.
class SearchPlayer final : public MatchPlayer {
public:
    explicit SearchPlayer(SearchRequest request) : request_(std::move(request)) {}

    void beginGame(const GameRecord& /*opening*/, Random& /*random*/) override {}
    Move chooseMove(const GameRecord& soFar, const GameState& state, Random& /*random*/) override {
        request_.candidates.clear();
        for (const Move move : sportingMoves(state)) {
            request_.candidates.push_back({move});
        }
        return soFar.game->search(state, request_, table_).move;
    }

private:
    SearchRequest request_;
    HashTable table_;
};

} // namespace flipside
