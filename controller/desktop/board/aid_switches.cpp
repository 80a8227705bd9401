#include "controller/desktop/board/aid_switches.h"

#include "controller/desktop/shell/preferences.h"
#include "view/study/coach_commands.h"

namespace flipside {
namespace {

struct AidSwitch {
    Command command;
    bool Settings::* flag;
    Idea idea;
};

constexpr std::array<AidSwitch, 4> aidSwitches{
    {{CoachCommands::stableDiscs, &Settings::showStable, Idea::StableDiscs},
     {CoachCommands::frontierDiscs, &Settings::showFrontier, Idea::Frontier},
     {CoachCommands::regions, &Settings::showRegions, Idea::Parity},
     {CoachCommands::moveCounts, &Settings::showMobility, Idea::Mobility}}};

} // namespace

AidSwitches::AidSwitches(BoardPresenter& board, SettingsStore& settings) {
    for (const AidSwitch& aid : aidSwitches) {
        Binding binding = switchFor(settings, aid.flag);
        binding.isEnabled = [&board, idea = aid.idea] {
            return board.game() && board.game()->facts().teaches(idea);
        };
        bind(aid.command, binding);
    }
    const auto apply = [&board, &settings] {
        std::vector<Idea> wanted;
        for (const AidSwitch& aid : aidSwitches) {
            if (settings.get().*aid.flag) {
                wanted.push_back(aid.idea);
            }
        }
        board.setAids(std::move(wanted));
    };
    connect(&settings, &SettingsStore::changed, this, apply);
    apply();
}

} // namespace flipside
