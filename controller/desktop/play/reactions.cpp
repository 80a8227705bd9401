#include "controller/desktop/play/reactions.h"

#include "controller/core/storage/settings.h"
#include "model/session/reaction.h"

namespace flipside {

Reactions::Reactions(LiveGame& game, BoardPresenter& board, const SettingsStore& settings)
    : GamePart(game, board), settings_(settings) {
    connect(&board, &BoardPresenter::shown, this, &Reactions::react);
    connect(&settings, &SettingsStore::changed, this, &Reactions::react);
}

void Reactions::react() {
    for (const Side side : bothSides) {
        const auto& seat = session().seats()[side];
        board().page().card(side).say(
            seat && !seat->engine && settings_.get().showsReactions ? words() : QString());
    }
}

QString Reactions::words() const {
    const auto reaction = reactionTo(session());
    if (!reaction) {
        return {};
    }
    // The young ones are excitable, and the strong ones calm.
    constexpr int firstCalmLevel = 6;
    const bool isCalm =
        session().seats()[other(*session().lonePerson())]->levelNumber() >= firstCalmLevel;
    switch (*reaction) {
    case Reaction::TookCorner:
        return isCalm ? tr("I’ll take that corner.") : tr("A corner for me!");
    case Reaction::LostCorner:
        return isCalm ? tr("That corner is yours.") : tr("Oh no, a corner!");
    case Reaction::TookMany:
        return isCalm ? tr("Quite a change.") : tr("Whee, so many!");
    case Reaction::LostMany:
        return isCalm ? tr("That was a big one.") : tr("Whoa, so many!");
    case Reaction::Won:
        return isCalm ? tr("Thank you for the game.") : tr("That was fun! Again?");
    case Reaction::Lost:
        return isCalm ? tr("Well played.") : tr("You beat me! Well done!");
    case Reaction::Drew:
        return isCalm ? tr("Evenly matched.") : tr("A tie! Again?");
    }
    Q_UNREACHABLE();
}

} // namespace flipside
