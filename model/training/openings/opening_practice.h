#pragma once

#include "model/training/exercises/exercise.h"
#include "model/training/openings/own_repertoire.h"

#include <map>

namespace flipside {

/// A position of the repertoire as it is asked.
struct OpeningCard {
    static OpeningCard of(const OwnRepertoire& repertoire, const OpeningLine& line);

    OpeningLine line;
    Exercise exercise;
};

/// How many games of a collection came to each canonical position.
using OpeningFrequencies = std::map<BookPosition, int>;

/// Plays through a repertoire from the start, again and again, and lists the wanted positions as
/// they come. The other side chooses its replies as often as the collection does, and each line is
/// turned in one of the four ways that a game can begin.
std::vector<OpeningCard> drawOpeningCards(const OwnRepertoire& repertoire,
                                          const std::vector<OpeningLine>& wanted,
                                          const OpeningFrequencies& frequencies, std::size_t most,
                                          Random& random);

} // namespace flipside
