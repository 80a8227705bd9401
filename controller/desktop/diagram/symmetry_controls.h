#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

/// The menu that turns or mirrors the whole game.
class SymmetryControls : public GamePart {
    Q_OBJECT

public:
    SymmetryControls(LiveGame& game, BoardPresenter& board);

private:
    /// With only what suits this game.
    void fillMenu(QMenu& menu) const;
    void transform(Symmetry symmetry);
};

} // namespace flipside
