#pragma once

#include "model/library/game_summary.h"
#include "model/rules/score.h"
#include "model/study/phase.h"

namespace flipside {

struct ReviewedGame;

/// What a report needs of one player's part in one reviewed game. Thousands may be kept.
struct Performance {
    /// What the other side made of a mistake, with its next move that was not forced.
    enum class Answer : std::uint8_t { None, Punished, Missed };

    /// An inaccuracy or worse.
    struct Error {
        int move = 0;
        Score loss = 0;
        int answeringMove = 0;
        Score givenBack = 0;
        Phase phase = Phase::Opening;
        /// Or else it is the opponent's.
        bool isOwn = true;
        /// A costly move, a mistake or a blunder. No other has an answer.
        bool isMistake = false;
        Answer answer = Answer::None;
        std::optional<Idea> idea;
    };

    GameId id = 0;
    Side side = Side::Black;
    /// "2026-01-31", the start of that, or empty.
    std::string date;
    /// One of namedOpenings, or empty.
    std::string_view opening;
    std::optional<double> accuracy;
    PerPhase<Score> lost;
    /// All of the player's, and the mistakes of the opponent.
    std::vector<Error> errors;
};

/// Empty if a move of the main line is still to be judged.
std::optional<Performance> performanceOf(const ReviewedGame& game, Side side, GameId id);

} // namespace flipside
