#include "model/records/collection.h"

#include "model/records/listed_game.h"

#include <algorithm>
#include <iterator>

namespace flipside {

void Collection::drop(const std::string& path) {
    auto kept = std::make_shared<std::deque<ListedGame>>();
    for (const GameBatch& batch : batches_) {
        std::ranges::copy_if(*batch, std::back_inserter(*kept),
                             [&](const ListedGame& game) { return !game.isFrom(path); });
    }
    batches_ = {std::move(kept)};
}

int Collection::countIn(const std::string& path) const {
    std::ptrdiff_t games = 0;
    for (const GameBatch& batch : batches_) {
        games += std::ranges::count_if(*batch,
                                       [&](const ListedGame& game) { return game.isFrom(path); });
    }
    return static_cast<int>(games);
}

} // namespace flipside
