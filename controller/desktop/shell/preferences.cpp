#include "controller/desktop/shell/preferences.h"

#include "controller/desktop/engines/engine_preferences.h"
#include "view/common/grid_scene.h"
#include "view/engines/engine_list.h"
#include "view/play/player_card.h"
#include "view/shell/preferences_dialog.h"

#include <QApplication>
#include <QDir>

namespace flipside {
namespace {

QPalette paletteFor(ColorScheme scheme) {
    switch (scheme) {
    case ColorScheme::System:
        // A palette with nothing set hands the choice back to the system.
        return {};
    case ColorScheme::Light:
        return lightPalette();
    case ColorScheme::Dark:
        return darkPalette();
    case ColorScheme::Maple:
        return maplePalette();
    case ColorScheme::HighContrast:
        return highContrastPalette();
    }
    Q_UNREACHABLE();
}

} // namespace

Preferences::Preferences(MainWindow& window, SettingsStore& settings)
    : window_(window), settings_(settings) {
    connect(&settings, &SettingsStore::changed, this, &Preferences::apply);
    connect(&settings, &SettingsStore::enginesNotSaved, this, [this](const QString& path) {
        window_.alert(
            tr("Your engines could not be saved in %1, so this change lasts only until you quit.")
                .arg(QDir::toNativeSeparators(path)));
    });
    apply();
}

Binding switchFor(SettingsStore& store, bool Settings::* flag) {
    return {[&store, flag] {
                store.change([flag](Settings& settings) { settings.*flag = !(settings.*flag); });
            },
            {},
            [&store, flag] { return store.get().*flag; }};
}

void Preferences::showDialog() {
    auto* dialog = new PreferencesDialog(&window_);
    const auto setterOf = [this]<class Value>(Value Settings::* setting) {
        return [this, setting](auto value) {
            settings_.change([&](Settings& all) { all.*setting = static_cast<Value>(value); });
        };
    };
    const auto addChoice = [&](const QString& label, auto setting, const QStringList& names) {
        dialog->addChoice(label, names, static_cast<int>(settings_.get().*setting),
                          setterOf(setting));
    };
    const auto addSwitch = [&](const QString& label, bool Settings::* setting) {
        dialog->addSwitch(label, settings_.get().*setting, setterOf(setting));
    };
    // Each language is named in its own words, so that a lost player can find the way back.
    addChoice(tr("&Language:"), &Settings::language,
              {tr("As the system"), "English", "Italiano", "日本語"});
    addChoice(tr("&Theme:"), &Settings::colorScheme,
              {tr("As the system"), tr("Light"), tr("Dark"), tr("Maple"), tr("High contrast")});
    addChoice(tr("&Animation:"), &Settings::animation,
              {tr("None"), tr("Fast"), tr("Normal"), tr("Slow")});
    addSwitch(tr("Play &sounds"), &Settings::sound);
    addSwitch(tr("Let opponents r&eact to the game"), &Settings::showsReactions);
    addSwitch(tr("Show legal &moves"), &Settings::showMoves);
    addSwitch(tr("&Pass automatically"), &Settings::autoPass);
    addSwitch(tr("Name the &opening"), &Settings::showOpening);
    addSwitch(tr("&Review finished games, to train on your mistakes"), &Settings::reviewsGames);
    auto* engines = new EngineList(dialog);
    new EnginePreferences(*engines, settings_, window_.commands());
    dialog->addSection(engines, engines->lastField());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Preferences::apply() {
    const Settings& settings = settings_.get();
    constexpr std::array timeScales{0.0, 0.5, 1.0, 2.0};
    for (GridScene* scene : window_.findChildren<GridScene*>()) {
        scene->setTimeScale(timeScales[static_cast<std::size_t>(settings.animation)]);
    }
    for (PlayerCard* card : window_.findChildren<PlayerCard*>()) {
        card->setAnimated(settings.animation != Animation::None);
    }
    window_.setRecentFiles(settings.recentFiles);
    if (std::exchange(colorScheme_, settings.colorScheme) != settings.colorScheme) {
        QApplication::setPalette(paletteFor(settings.colorScheme));
    }
}

} // namespace flipside
