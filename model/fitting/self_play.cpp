#include "model/fitting/self_play.h"

#include "model/base/random.h"
#include "model/network/checksummed_file.h"
#include "model/search/hash_table.h"

#include <cmath>

namespace flipside {
namespace {

constexpr FileHeader shardHeader{.kind = "Flipside training games", .version = 1};

class SelfPlay {
public:
    SelfPlay(const Game& game, const SearchRequest& request, std::uint64_t seed)
        : game_(game), request_(request), random_(seed) {}

    void playGame(Shard& shard) {
        StatePtr state = game_.start();
        const int openingPlies =
            shortestOpening + random_.below(longestOpening - shortestOpening + 1);
        for (int count = 0; !state->isOver(); ++count) {
            Ply ply{.kind = Ply::Kind::Opening};
            Move move = random_.pick(state->legalMoves());
            if (count >= openingPlies) {
                const SearchResult result = game_.search(*state, request_, table_);
                ply.score = static_cast<std::int16_t>(withoutBonus(result.score));
                if (count == longestGame) {
                    shard.push_back({.score = ply.score});
                    return;
                }
                move = explores(*state, ply.score) ? move : result.move;
                ply.kind = move == result.move ? Ply::Kind::Best : Ply::Kind::Exploratory;
            }
            ply.move = toCell(move, game_.size());
            shard.push_back(ply);
            state = state->after(move);
        }
        const int margin = state->outcome()->marginFor(state->sideToMove());
        shard.push_back({.score = static_cast<std::int16_t>(margin * onePiece)});
    }

private:
    static constexpr int shortestOpening = 3;
    static constexpr int longestOpening = 10;
    /// YWF can go on for a thousand moves that teach nothing.
    static constexpr int longestGame = 300;

    /// Whether to play a random move. Most leaves of a search follow bad moves, so the training
    /// games need some too. The leader plays more of them, which keeps the games close.
    bool explores(const GameState& state, Score score) {
        constexpr int stalled = 16;
        const bool isLikely = score > 4 * onePiece || state.movesSincePlacing() > stalled;
        return random_.below(100) < (isLikely ? 12 : 3);
    }

    const Game& game_;
    const SearchRequest& request_;
    Random random_;
    /// Small enough to stay in the processor's cache.
    HashTable table_{std::size_t{256} << 10};
};

} // namespace

Shard playShard(const Game& game, const SearchRequest& request, int games, std::uint64_t seed) {
    SelfPlay selfPlay(game, request, seed);
    Shard shard;
    for (int played = 0; played < games; ++played) {
        selfPlay.playGame(shard);
    }
    return shard;
}

std::vector<float> targetsOf(const Shard& shard) {
    constexpr float lambda = 0.7F;
    std::vector<float> targets(shard.size());
    float later = 0;
    for (std::size_t index = shard.size(); index-- > 0;) {
        const Ply& ply = shard[index];
        later = std::lerp(static_cast<float>(ply.score), -later,
                          ply.kind == Ply::Kind::Best ? lambda : 0.0F);
        targets[index] = later;
    }
    return targets;
}

std::string writeShard(const Shard& shard) {
    ChecksummedWriter file;
    file.add(shard);
    return file.finish(shardHeader);
}

Shard readShard(std::string_view bytes) {
    return ChecksummedReader(bytes, shardHeader).next<Ply>();
}

} // namespace flipside
