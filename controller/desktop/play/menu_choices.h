#pragma once

#include "model/games/game.h"
#include "model/strategies/player_spec.h"
#include "view/shell/choice_menu.h"

#include <QCoreApplication>

namespace flipside {

/// The games and the opponents, as menus and dialogs offer them.
class MenuChoices {
    Q_DECLARE_TR_FUNCTIONS(MenuChoices)

public:
    /// The value of a game is its place in the model's list.
    static std::vector<Choice> games();
    /// Without the levels that play like a higher one in this game.
    static std::vector<Choice> opponents(const Game& game,
                                         const std::vector<PlayerSpec>& engines = {});
    static std::vector<Choice> engines(const std::vector<PlayerSpec>& engines);

private:
    static Choice choiceOf(const PlayerSpec& opponent);
    /// In a beginner's words.
    static QString difficultyOf(int level);
    /// Empty where none has been measured.
    static QString ratingOf(const PlayerSpec& opponent, const Game& game);
};

} // namespace flipside
