#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

class SettingsStore;
struct RuleMoment;

/// Teaches Changes and the token during the player's first game of YWF, in the banner and on the
/// board.
class RulesTutor : public GamePart {
    Q_OBJECT

public:
    RulesTutor(LiveGame& game, BoardPresenter& board, SettingsStore& settings);

private:
    void teach();
    QString lesson(const RuleMoment& moment) const;

    SettingsStore& settings_;
    /// The game in which the player learns goes on being taught to its end.
    bool isFirstGame_ = false;
};

} // namespace flipside
