#include "controller/core/play/imitator.h"

#include "controller/core/library/store/search.h"
#include "model/library/repertoire.h"

namespace flipside {
namespace {

std::vector<Continuation> theirMoves(const LibraryFolder& folder, const Sparring& sparring,
                                     const GameState& state, const std::stop_token& stop) {
    const GameFilter filter{
        .collection = sparring.collection, .player = sparring.player, .side = sparring.side};
    try {
        std::vector<Continuation> found = folder.use(
            [&](Library& library) { return explore(library, filter, state.board(), stop); });
        std::erase_if(found,
                      [&](const Continuation& one) { return !state.isLegal(usualMove(one)); });
        return found;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

void Imitator::lookUp(const Sparring& sparring, const StatePtr& state, const Answer& answer) {
    work_.start([library = library_, sparring, state,
                 answer](const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        deliver([answer, found = theirMoves(library, sparring, *state, stop)] { answer(found); });
    });
}

} // namespace flipside
