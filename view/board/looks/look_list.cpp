#include "view/board/look.h"
#include "view/board/looks/reversi_look.h"
#include "view/board/looks/tictactoe_look.h"
#include "view/board/looks/ywf_look.h"

#include <map>

namespace flipside {

const Look& lookOf(const Game& game) {
    static const std::map<std::string_view, std::shared_ptr<const Look>> looks{
        {"reversi", std::make_shared<ReversiLook>(8, "d3 c3 b3 b2 f5 a3 a1 c1")},
        {"reversi4", std::make_shared<ReversiLook>(4, "a2 a3 c4 a1")},
        {"reversi6", std::make_shared<ReversiLook>(6, "c2 b4 a5 a4 d5 a6 b5 c6")},
        {"reversi10", std::make_shared<ReversiLook>(10, "e4 d4 c4 c3 c2 b2 g6 c1 a1 a3")},
        {"ywf", std::make_shared<YwfLook>()},
        {"tictactoe", std::make_shared<TicTacToeLook>()},
    };
    return *looks.at(game.id());
}

} // namespace flipside
