#include "view/board/looks/ywf_look.h"

namespace flipside {

std::vector<RulesSection> YwfLook::rules() const {
    using enum Diagram::Marks;
    return {
        {fullTitle(),
         tr("YWF is Reversi with three kinds of piece. Its name means “good kid, bad kid, ordinary "
            "kid”, after their faces. Black has the scowling pieces and moves first, and White has "
            "the smiling ones. The grey pieces belong to nobody, and are counted beside the board. "
            "Whoever has more pieces at the end wins."),
         {{tr("The start: three pieces of each kind."), ""},
          {tr("There are two kinds of move. Rings mark a Play, and arrows a Change."), "",
           LegalMoves}}},
        {tr("A Play"),
         tr("Put your piece on an empty square so that it flanks: in some direction, an unbroken "
            "run of grey or opposing pieces, in any mix, "
            "must end at a piece of yours. Every flanked piece moves one step your way: your "
            "opponent’s turn grey, and grey ones become yours."),
         {{tr("Black points at c5, which flanks a white piece and a grey one."), "c5",
           PreviewOfLastMove},
          {tr("The white piece has turned grey, and the grey one black."), "c5"}}},
        {tr("A Change, and the token"),
         tr("Instead of a Play, you may make a grey piece yours, if it flanks in the same way. The "
            "token beside the board rations these Changes. "
            "In the centre, it lets both players Change. Each Change slides it one step toward the "
            "opponent, and while it is on one player’s side, only that player may Change."),
         {{tr("Black may change d4, which flanks d5, or f6."), "", LegalMoves},
          {tr("Black points at d4: it would turn black, and d5 grey."), "d4", PreviewOfLastMove},
          {tr("Now the token is on White’s side, and Black may not Change."), "d4"},
          {tr("White’s Change at f6 slides it back to the centre."), "d4 f6"}}},
        {tr("No going round in circles"),
         tr("A Change may not bring back a position that the game has already had. Such a Change "
            "is not marked, and counts as no move at all."),
         {{tr("Black has played d3."), "f3 g6 d3"},
          {tr("White changes f4, and f5 turns grey. Black may not change f5 back: that would "
              "repeat "
              "the position."),
           "f3 g6 d3 f4"}}},
        {tr("Passing and the end"),
         tr("If you can neither Play nor Change you must pass, and you may pass only then. The "
            "game ends when the board is full, or when neither player can act. "
            "On equal counts the player who made fewer Changes wins: the token stands on their "
            "side. With the token in the centre, it is a draw.")},
        {tr("Credit"),
         tr("YWF (Yoi-ko, Warui-ko, Futsu-no-ko) was designed by yamaimo in 2015: see "
            "yamaimo.hatenablog.jp. Three points are Flipside’s own reading of the rules: "
            "that a Change must flank, that a run may mix grey and opposing pieces, and that a "
            "position is the same when its pieces, token and side to move are.")},
    };
}

} // namespace flipside
