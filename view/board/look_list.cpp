#include "view/board/look.h"
#include "view/board/reversi_look.h"

#include <map>

namespace flipside {

const Look& lookOf(const Game& game) {
    static const std::map<std::string_view, std::shared_ptr<const Look>> looks{
        {"reversi", std::make_shared<ReversiLook>()},
    };
    return *looks.at(game.id());
}

} // namespace flipside
