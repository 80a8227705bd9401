#include "model/coach/attribution.h"
namespace flipside { const StagedTerms& termWeights(const GameFacts&) { static StagedTerms t; return t; } }
