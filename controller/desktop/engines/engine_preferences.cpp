#include "controller/desktop/engines/engine_preferences.h"

#include "controller/core/engines/added_engines.h"
#include "controller/core/play/player.h"
#include "controller/core/play/roster.h"
#include "controller/core/storage/settings.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/play/menu_choices.h"
#include "controller/desktop/shell/controller.h"
#include "view/common/confirm.h"
#include "view/engines/engine_dialog.h"
#include "view/engines/engine_list.h"

namespace flipside {

EnginePreferences::EnginePreferences(EngineList& list, SettingsStore& settings, Commands& commands)
    : QObject(&list), list_(list), settings_(settings), commands_(commands) {
    connect(&list, &EngineList::addWanted, this,
            [this] { edit({added_engines::newId(), added_engines::blank()}); });
    connect(&list, &EngineList::editWanted, this,
            [this](const QVariant& player) { edit(player.value<PlayerSpec>()); });
    connect(&list, &EngineList::removeWanted, this,
            [this](const QVariant& player) { askToRemove(player.value<PlayerSpec>()); });
    connect(&settings, &SettingsStore::changed, this, &EnginePreferences::showEngines);
    showEngines();
}

EnginePreferences::~EnginePreferences() = default;

void EnginePreferences::showEngines() {
    std::vector<Choice> choices = MenuChoices::engines(settings_.get().engines);
    for (Choice& choice : choices) {
        choice.name = Roster::personaOf(choice.value.value<PlayerSpec>()).name;
    }
    list_.setEngines(choices);
}

void EnginePreferences::edit(const PlayerSpec& player) {
    auto* dialog = openDialog<EngineDialog>(*player.engine, list_.window());
    connect(dialog, &EngineDialog::testWanted, this, [this, dialog] { test(*dialog); });
    const auto forgetTest = [this, dialog] {
        tested_.reset();
        dialog->banner().say({tr("A test starts the engine and asks it for a first move.")},
                             commands_);
    };
    forgetTest();
    connect(dialog, &EngineDialog::edited, this, forgetTest);
    connect(dialog, &QDialog::finished, this, [this] { tested_.reset(); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, id = player.id] {
        const PlayerSpec edited{id, dialog->engine()};
        settings_.change([&](Settings& settings) {
            std::erase(settings.engines, edited);
            settings.engines.push_back(edited);
        });
        list_.select(QVariant::fromValue(edited));
    });
}

void EnginePreferences::test(EngineDialog& dialog) {
    const auto say = [this, &dialog](Banner::Tone tone, const QString& text) {
        dialog.banner().say({text, tone}, commands_);
    };
    tested_ = makeOutsidePlayer(added_engines::completed(dialog.engine()));
    connect(tested_.get(), &Player::replied, &dialog, [say](const Player::Reply& reply) {
        say(Banner::Tone::Result,
            tr("It works: it opened with %1.").arg(Wording::move(reply.move)));
    });
    connect(tested_.get(), &Player::failed, &dialog, [say](const PlayerFailure& failure) {
        say(Banner::Tone::Warning,
            failure.isForfeit
                ? tr("The test failed: %1. Check the command and the protocol.").arg(failure.reason)
                : failure.reason);
    });
    say(Banner::Tone::Notice, tr("Waiting for its first move…"));
    const Game& game = defaultGame();
    tested_->think({.game = &game, .start = game.start(), .state = game.start()});
}

void EnginePreferences::askToRemove(const PlayerSpec& player) {
    confirm(*list_.window(),
            tr("Remove %1 from your opponents? The program itself stays.")
                .arg(Roster::personaOf(player).name),
            tr("Remove"), [this, player] {
                settings_.change([&](Settings& settings) { std::erase(settings.engines, player); });
            });
}

} // namespace flipside
