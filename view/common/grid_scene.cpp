#include "view/common/grid_scene.h"

#include "view/common/accessibility.h"

namespace flipside {

void GridScene::setKeyboardCursor(std::optional<Square> square) {
    const bool hasMoved = std::exchange(cursor_, square) != square;
    showKeyboardCursor();
    if (square && hasMoved) {
        reportFocus(*this, *square);
    }
}

} // namespace flipside
