#pragma once

#include "controller/core/background_work.h"
#include "controller/core/library/store/library_folder.h"
#include "model/library/explorer.h"
#include "model/session/sparring.h"

namespace flipside {

/// Looks up, in the background, what an imitated player has played in a position.
class Imitator {
public:
    /// The moves are legal. There are none if the library cannot be read.
    using Answer = std::function<void(const std::vector<Continuation>&)>;

    explicit Imitator(LibraryFolder library) : library_(std::move(library)) {}

    /// Replaces any earlier question.
    void lookUp(const Sparring& sparring, const StatePtr& state, const Answer& answer);
    /// No answer follows. It never waits.
    void cancel() { work_.cancel(); }
    bool isIdle() const { return work_.isIdle(); }

private:
    LibraryFolder library_;
    BackgroundWork work_;
};

} // namespace flipside
