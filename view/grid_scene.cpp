#include "view/grid_scene.h"

#include "view/accessibility.h"

namespace flipside {

void GridScene::setKeyboardCursor(std::optional<Square> square) {
    const bool hasMoved = std::exchange(cursor_, square) != square;
    showKeyboardCursor();
    if (square && hasMoved) {
        reportFocus(*this, *square);
    }
}

} // namespace flipside
