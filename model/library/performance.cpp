#include "model/library/performance.h"

#include "model/library/reviewed_game.h"
#include "model/study/opening_names.h"
#include "model/study/review.h"

namespace flipside {
namespace {

/// A file may give anything as a date.
std::string sortableDate(std::string_view date) {
    constexpr std::string_view shape = "0000-00-00";
    const auto fits = [](char given, char wanted) {
        return wanted == '0' ? given >= '0' && given <= '9' : given == wanted;
    };
    const auto fitting = std::ranges::mismatch(date, shape, fits).in1 - date.begin();
    for (const int length : {10, 7, 4}) {
        if (fitting >= length) {
            return std::string(date.substr(0, length));
        }
    }
    return {};
}

/// A few discs may be all that it takes to hand the game back, so the chances count too.
bool givesHalfBack(const Review::Entry& answer, const Review::Entry& mistake) {
    const auto chances = [](const Review::Entry& entry) {
        return entry.chancesBefore - entry.chancesAfter;
    };
    return 2 * answer.loss >= mistake.loss ||
           (answer.verdict >= Verdict::Mistake && 2 * chances(answer) >= chances(mistake));
}

void noteAnswer(Performance::Error& error, const Review::Entry& mistake, const Review& review) {
    const auto answer = std::ranges::find_if(review.entries(), [&](const Review::Entry& entry) {
        return entry.moveNumber > mistake.moveNumber && entry.mover != mistake.mover &&
               entry.verdict != Verdict::Forced;
    });
    if (answer != review.entries().end()) {
        error.answeringMove = answer->moveNumber;
        error.givenBack = answer->loss;
        error.answer = givesHalfBack(*answer, mistake) ? Performance::Answer::Missed
                                                       : Performance::Answer::Punished;
    }
}

} // namespace

std::optional<Performance> performanceOf(const ReviewedGame& game, Side side, GameId id) {
    const GameTree tree = treeOf(game.record);
    const Review review(*game.record.game, tree, tree.endOfMainLine());
    if (review.unjudged() > 0) {
        return std::nullopt;
    }
    Performance performance{.id = id,
                            .side = side,
                            .date = sortableDate(game.record.info.date),
                            .opening = openingName(game.record),
                            .accuracy = review.accuracy(side),
                            .lost = review.lossByPhase(side)};
    for (const Review::Entry& entry : review.entries()) {
        Performance::Error error{.move = entry.moveNumber,
                                 .loss = entry.loss,
                                 .phase = entry.phase,
                                 .isOwn = entry.mover == side,
                                 .isMistake = entry.verdict > Verdict::Inaccuracy};
        if (const auto fault = game.faults.find(entry.moveNumber); fault != game.faults.end()) {
            error.idea = fault->second;
        }
        if (error.isMistake) {
            noteAnswer(error, entry, review);
        }
        if (error.isMistake || (error.isOwn && !isSound(entry.verdict))) {
            performance.errors.push_back(error);
        }
    }
    performance.errors.shrink_to_fit();
    return performance;
}

} // namespace flipside
