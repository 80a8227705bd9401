#pragma once

#include "model/library/game_summary.h"
#include "model/training/progress/history.h"

namespace flipside {

class Library;

TrainingHistory trainingIn(Library& library);

// These must be within a transaction.
/// What is there already is not added again, and a card that is dropped stays so.
void addTraining(Library& library, const TrainingHistory& news);
/// The repertoire stays.
void resetTraining(Library& library);
/// Has the mistakes of a game made into cards of that day, if it is one of the player's own.
void queueForCards(Library& library, GameId game, Day day);

} // namespace flipside
