#include "model/fitting/learner.h"

#include "model/fitting/soft_network.h"
#include "model/games/reversi/reversi.h"
#include "model/games/reversi/sight.h"
#include "model/games/ywf/sight.h"
#include "model/games/ywf/ywf.h"
#include "model/network/network.h"

#include <cmath>

namespace flipside {
namespace {

template <class Sight>
class Fitter {
    using Position = typename Sight::Position;
    using Rows = Features<Sight>;

public:
    Fitter(const std::vector<Shard>& shards, const Fitting& fitting)
        : fitting_(fitting), random_(fitting.seed) {
        std::size_t plies = 0;
        for (const Shard& shard : shards) {
            plies += shard.size();
        }
        samples_.reserve(plies);
        for (const Shard& shard : shards) {
            addSamples(shard);
        }
    }

    Fit fit(const Weights* start) {
        if (start) {
            checkFit<Sight>(*start, shared_);
        }
        SoftNetwork network =
            start ? SoftNetwork(*start) : SoftNetwork(shared_.back() + 1, Sight::phases, random_);
        Fit result{.positions = samples_.size()};
        result.errors.heldOutBefore = errorOn(heldOut_, weightsOf(network));
        for (int epoch = 0; epoch < fitting_.epochs; ++epoch) {
            random_.shuffle(samples_);
            network.paceRows(rowShares());
            runEpoch(network, epoch);
        }
        result.weights = weightsOf(network);
        result.errors.trained = errorOn(firstSamples(heldOut_.size()), result.weights);
        result.errors.heldOut = errorOn(heldOut_, result.weights);
        return result;
    }

private:
    struct Sample {
        Position position;
        float lesson;
    };
    struct Lit {
        std::array<int, Rows::litRows> rows;
        int phase;
    };

    /// Whole games are held out, as the positions of one game give each other away.
    static constexpr int gamesPerHeldOut = 50;
    static constexpr std::size_t batch = 1 << 20;

    void addSamples(const Shard& shard) {
        const std::vector<float> lessons = lessonsOf(shard);
        Position position = Position::start();
        int games = 0;
        for (std::size_t index = 0; index < shard.size(); ++index) {
            const Ply& ply = shard[index];
            if (ply.kind == Ply::Kind::End) {
                position = Position::start();
                ++games;
                continue;
            }
            if (ply.kind != Ply::Kind::Dealt) {
                (games % gamesPerHeldOut == 0 ? heldOut_ : samples_)
                    .push_back({position, lessons[index]});
            }
            position = position.play(ply.move);
        }
    }

    std::span<const Sample> firstSamples(std::size_t count) const {
        return std::span(samples_).first(std::min(count, samples_.size()));
    }

    [[gnu::always_inline]] Lit light(const Sample& sample) const {
        const auto view = Sight::glance(sample.position);
        Lit lit{.phase = view.phase};
        typename Rows::Lit rows;
        features_.light(view, rows);
        for (int index = 0; index < Rows::litRows; ++index) {
            lit.rows[index] = shared_[rows[index]];
        }
        return lit;
    }

    std::vector<float> rowShares() const {
        const auto some = firstSamples(batch / 4);
        std::vector<float> shares(shared_.back() + 1);
        for (const Sample& sample : some) {
            for (const int row : light(sample).rows) {
                shares[row] += 1 / static_cast<float>(some.size());
            }
        }
        return shares;
    }

    void runEpoch(SoftNetwork& network, int epoch) const {
        const auto total = static_cast<double>(samples_.size());
        for (std::size_t first = 0; first < samples_.size(); first += batch) {
            const auto some = firstSamples(first + batch).subspan(first);
            const double done = (epoch + static_cast<double>(first) / total) / fitting_.epochs;
            const auto rate = static_cast<float>(fitting_.rate * (1 - done));
            const auto decay = static_cast<float>(fitting_.rate / total / fitting_.epochs);
            withCpu(bestCpu(),
                    [&]<class C>(C) { C::run([&] { learnFrom(network, some, rate, decay); }); });
            network.confine();
        }
    }

    [[gnu::always_inline]] void learnFrom(SoftNetwork& network, std::span<const Sample> some,
                                          float rate, float decay) const {
        Lit next = light(some.front());
        for (std::size_t index = 0; index < some.size(); ++index) {
            const Lit lit = next;
            // The next position's rows come from memory while this one is learned.
            next = light(some[std::min(index + 1, some.size() - 1)]);
            for (const int row : next.rows) {
                network.prefetch(row);
            }
            network.learn(lit.rows, lit.phase, some[index].lesson / Head::scoreUnit,
                          rate - decay * static_cast<float>(index));
        }
    }

    static Weights weightsOf(const SoftNetwork& network) {
        Weights weights = network.rounded();
        weights.fingerprint = Rows::fingerprint();
        return weights;
    }

    /// Measured in whole numbers, as the game will use the weights.
    static double errorOn(std::span<const Sample> samples, const Weights& weights) {
        const Network<Sight> network(weights);
        double squares = 0;
        for (const Sample& sample : samples) {
            squares +=
                std::pow(static_cast<float>(network.evaluate(sample.position)) - sample.lesson, 2);
        }
        return std::sqrt(squares / static_cast<double>(samples.size())) / onePiece;
    }

    Fitting fitting_;
    Random random_;
    Rows features_;
    std::vector<int> shared_ = Rows::sharedRows();
    std::vector<Sample> samples_;
    std::vector<Sample> heldOut_;
};

template <class Sight>
class LearnerOf final : public Learner {
public:
    std::unique_ptr<Knowledge> load(const Weights& weights) const override {
        return std::make_unique<Network<Sight>>(weights);
    }
    Fit fit(const Weights* start, const std::vector<Shard>& shards,
            const Fitting& fitting) const override {
        return Fitter<Sight>(shards, fitting).fit(start);
    }
};

} // namespace

const Learner* learnerOf(const Game& game) {
    static const LearnerOf<ReversiSight> reversiLearner;
    static const LearnerOf<YwfSight> ywfLearner;
    if (&game == &reversi8()) {
        return &reversiLearner;
    }
    return &game == &ywf() ? &ywfLearner : nullptr;
}

} // namespace flipside
