#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

/// Says and shows what the coach of a coached game has decided, and lets the player choose how
/// strict it is.
class CoachTool : public GamePart {
    Q_OBJECT

public:
    CoachTool(LiveGame& game, BoardPresenter& board);

private:
    void bindStrictness();
    void speak();
    /// Whether no person has chosen a move since that one.
    bool isLastChoice(NodeId node) const;
};

} // namespace flipside
