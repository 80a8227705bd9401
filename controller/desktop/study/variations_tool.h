#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

/// Promotes, annotates and deletes the move on the board, and marks an opening as dealt.
class VariationsTool : public GamePart {
    Q_OBJECT

public:
    VariationsTool(LiveGame& game, BoardPresenter& board);

private:
    void promote();
    void switchXot();
    void askForComment();
    void deleteLine();
    void showMenu(const QPoint& place);
};

} // namespace flipside
