#pragma once

#include "model/coach/attribution.h"
#include "model/coach/causes.h"
#include "model/coach/ledger.h"

namespace flipside {

/// Tells the cause of a loss from what is merely true of the two lines. Where both are perfect play
/// to the end, it follows the discs; elsewhere it asks the readable evaluation.
class Evidence {
public:
    /// `loss` is what the engine says that the worse line loses, in discs.
    Evidence(const GameFacts& game, const Variation& worse, const Variation& better, double loss,
             bool isExact);

    /// Whether anything that a cause could find might be supported. It saves searching.
    bool admits(const Cause& cause) const;
    bool supports(const Cause& cause, const Finding& finding) const;

private:
    bool evaluationSees(const Cause& cause) const;

    bool countsPieces_;
    double loss_;
    int empties_;
    Attribution attribution_;
    /// The least that the evaluation must see, to stand out from its own error.
    double needed_;
    std::optional<Ledger> ledger_;
};

} // namespace flipside
