#pragma once

#include "model/training/exercises/exercise.h"
#include "model/training/grade.h"
#include "model/training/openings/repertoire_change.h"

namespace flipside {

/// A date on the player's own calendar, as a Julian day.
using Day = int;

struct Answer {
    enum class Kind : std::uint8_t { Task, Exercise, Card, Opening };

    /// Unique, so that no answer is stored twice.
    std::string id;
    Kind kind = Kind::Task;
    /// The key of the position, which outlasts any change to the lessons or the exercises.
    std::string item;
    Grade grade = Grade::Missed;
    Day day = 0;
    /// The exercise's, at the time.
    int rating = 0;
    /// Only in 8x8 Reversi.
    std::optional<Idea> idea;

    bool operator==(const Answer&) const = default;
};

/// A position that the player got wrong.
struct Card {
    /// Its tempting move is the one that was played.
    Exercise exercise;
    Day day = 0;
    /// In the library; 0 for a failed exercise.
    std::uint32_t game = 0;
    int moveNumber = 0;
    Score lost = 0;
    bool isDropped = false;

    bool operator==(const Card&) const = default;
};

/// All that is stored of a player's training, oldest first. Everything else follows from it.
struct TrainingHistory {
    std::vector<Answer> answers;
    std::vector<Card> cards;
    std::vector<RepertoireChange> repertoire;

    void append(const TrainingHistory& later) {
        answers.insert(answers.end(), later.answers.begin(), later.answers.end());
        cards.insert(cards.end(), later.cards.begin(), later.cards.end());
        repertoire.insert(repertoire.end(), later.repertoire.begin(), later.repertoire.end());
    }
    bool empty() const { return answers.empty() && cards.empty() && repertoire.empty(); }
    bool operator==(const TrainingHistory&) const = default;
};

} // namespace flipside
