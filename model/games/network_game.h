#pragma once

#include "model/games/game_of.h"
#include "model/network/network.h"
#include "model/strategies/flanking_instincts.h"

#include <memory>

namespace flipside {

/// A flanking game whose best evaluator is a network: the built-in one, or one under training.
template <class FeatureSet, class Handcrafted>
class NetworkGame final
    : public GameOf<typename FeatureSet::Position, Handcrafted, FlankingInstincts> {
    using Position = typename FeatureSet::Position;
    using Base = GameOf<Position, Handcrafted, FlankingInstincts>;

public:
    using NetworkSearch = SearchResult (*)(const PositionState<Position>&, const SearchRequest&,
                                           const Network<FeatureSet>&, HashTable&);

    NetworkGame(GameFacts facts, const Ladder& levels, NetworkSearch networkSearch)
        : Base(std::move(facts), levels), networkSearch_(networkSearch) {}

    /// The same game, with its own network in place of the built-in one. Throws BadTrainingFile.
    std::unique_ptr<Game> withWeights(const Weights& weights) const {
        auto game = std::make_unique<NetworkGame>(this->facts(), this->ladder(), networkSearch_);
        game->network_ = std::make_unique<Network<FeatureSet>>(weights);
        return game;
    }

    SearchResult search(const GameState& state, const SearchRequest& request,
                        HashTable& table) const override {
        if (request.evaluator != Evaluator::Best) {
            return Base::search(state, request, table);
        }
        return networkSearch_(Base::own(state), request,
                              network_ ? *network_ : builtInNetwork<FeatureSet>(), table);
    }

private:
    NetworkSearch networkSearch_;
    /// Null for the built-in network, so that it is not loaded until a search needs it.
    std::unique_ptr<const Network<FeatureSet>> network_;
};

} // namespace flipside
