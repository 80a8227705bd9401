#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

class SettingsStore;

/// Has the computer's card say a word about a corner, a swing and the end.
class Reactions : public GamePart {
    Q_OBJECT

public:
    Reactions(LiveGame& game, BoardPresenter& board, const SettingsStore& settings);

private:
    void react();
    QString words() const;

    const SettingsStore& settings_;
};

} // namespace flipside
