#pragma once

#include "tests/support/window/window_player.h"
#include "view/common/cards/action_card.h"

namespace flipside::test {

/// The first on the screen whose name begins so. Throws if there is none.
template <class Widget = ActionCard>
Widget& named(WindowPlayer& player, const QString& name) {
    for (QWidget* widget :
         player.controller().navigator().current().page()->findChildren<QWidget*>()) {
        auto* found = dynamic_cast<Widget*>(widget);
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (found && widget->isVisible() &&
            (widget->accessibleName().startsWith(name) ||
             (button && button->text().startsWith(name)))) {
            return *found;
        }
    }
    throw std::runtime_error("nothing on the screen is called " + name.toStdString());
}

inline void clickNamed(WindowPlayer& player, const QString& name) {
    named<QAbstractButton>(player, name).click();
}

/// Chooses from the Game menu, and waits for the game to come.
inline void switchGame(WindowPlayer& player, std::size_t place) {
    player.window().gameMenu().actions()[static_cast<int>(place)]->trigger();
    waitUntil([&] { return &player.session().game() == allGames()[place]; });
}

} // namespace flipside::test
