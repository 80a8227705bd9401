#include "model/study/glossary/example_list.h"

namespace flipside {
namespace {

using enum Idea;

/// Those of Reversi and YWF arose in games that the engine played against itself. The captions in
/// glossary_wording.cpp speak of these very squares, and glossary_truth_test proves what they say.
constexpr auto writtenExamples = std::to_array<ExampleText>({
{.game = "reversi", .idea = Greed, .board = "-------- -----X-- --X-XXXX O-XXXXX- -OXXXX-- XOOOOOO- -------- --------", .illustrations = {{{.line = "h6", .area = "b6 c6 d6 e6 f6 g6", .isHarm = true}, {.played = "h6 g5", .keys = "b4 h4", .isHarm = true, .showsLegalMoves = true}}}},
{.game = "reversi", .idea = GivesCorner, .board = "-------- ----XO-- ---XX--O --OOOOO- ---XOOOX ---XXO-X --X-X--X --------", .illustrations = {{{.line = "h4 h8", .area = "h3 h4 h5 h6 h7", .keys = "h8", .isHarm = true}, {.played = "h4 h8", .area = "h3 h4 h5 h6 h7 h8", .keys = "h8", .isHarm = true}}}},
{.game = "reversi", .idea = TakesCorner, .board = "--XXXXO- ---XXO-X --OOOXXX --OOOXOX --OOOXXX --O-OXXX ---O-X-- --------", .illustrations = {{{.line = "h1", .area = "c1 d1 e1 f1 g1 h1 h2 h3 h4 h5 h6", .keys = "h1"}, {.played = "e7 b1", .area = "b1 c1 d1 e1 f1 g1", .keys = "h1", .isHarm = true}}}},
{.game = "reversi", .idea = XSquare, .board = "-------- -------- --O-XXO- --OXXX-- -XOXXXXX -OOO---- -------- --------", .illustrations = {{{.line = "b2 c2 b3 a1", .area = "b2 c3 d4", .keys = "a1", .isHarm = true}, {.played = "b2 c2 b3 a1", .area = "a1 b2 c3", .keys = "a1", .isHarm = true}}}},
{.game = "reversi", .idea = CSquare, .board = "---O---- --OX---- -OOXX--- -OXXXX-- O-OXO--- --O----- --O----- --------", .illustrations = {{{.line = "a2 a3 b5 a1", .area = "a2 a3", .keys = "a1", .isHarm = true}, {.played = "a2 a3 b5 a1", .area = "a1 a2 a3", .keys = "a1", .isHarm = true}}}},
{.game = "reversi", .idea = StableDiscs, .board = "--O----- --OO---- XXOOO--- XOOOO--- XXOOO--- XXXOOX-- XXOXOO-- XXXXXO--", .illustrations = {{{.area = "a3 a4 a5 b5 a6 b6 a7 b7 a8 b8 c8 d8 e8", .keys = "a8"}, {.played = "f4", .area = "a3 a4 b4 a5 b5 a6 b6 c6 a7 b7 c7 d7 a8 b8 c8 d8 e8", .keys = "b4 c6 c7 d7"}}}},
{.game = "reversi", .idea = Mobility, .board = "--O----- --OOO--- XXXXXOO- -XOXOO-- XOXOOOO- OXXOXO-- --OOOO-- -OO--O--", .illustrations = {{{.line = "a4", .keys = "a4", .showsLegalMoves = true}, {.played = "a4", .keys = "a2 b2 b7", .showsLegalMoves = true}}}},
{.game = "reversi", .idea = Frontier, .board = "--O-X--- --XOXX-- --OOXXO- --OOOOOO --OOOXX- --OOOO-- -------- --------", .illustrations = {{{.line = "c7", .area = "c3 c4 c5 c6", .isHarm = true}, {.played = "c7", .area = "c2 c3 c4 c5 c6 c7", .isHarm = true, .showsLegalMoves = true}}}},
{.game = "reversi", .idea = QuietMove, .board = "-------- -------- -------- --XXX--- --OOOOO- --XXXO-- ---XX--- -OOO-X--", .illustrations = {{{.line = "f4", .area = "e5"}, {.played = "f4", .area = "e5", .showsLegalMoves = true}}}},
{.game = "reversi", .idea = Access, .board = "-----O-- ----OO-- X-OOOOO- -X-OXX-- OXXXXXX- -X-XX--- X------- --------", .illustrations = {{{.line = "c4", .area = "d4 e4 f4", .keys = "g4"}, {.played = "c4", .area = "d4", .keys = "g4", .showsLegalMoves = true}}}},
{.game = "reversi", .idea = Poison, .board = "-------- --OX---- X-OXXXX- -XOOXXO- -XOOOOO- X-OXXO-- ---OXO-- --------", .illustrations = {{{.line = "c8", .area = "d6", .keys = "c7"}, {.played = "c8", .line = "c7", .area = "d6 d7 e7", .keys = "c7"}}}},
{.game = "reversi", .idea = Tempo, .board = "--O--X-- --OOXX-- --OXOOOO --OXOOOO --OOOOOO --OOOXOO ---OOO-O ---OO---", .illustrations = {{{.line = "d1 e1 b1", .area = "b1 c1 d1 e1 f1"}, {.played = "d1 e1 b1", .keys = "b2 g7", .showsLegalMoves = true}}}},
{.game = "reversi", .idea = FreeMove, .board = "-XXXXX-- --XOX--- XOOXOOO- XOOOOO-- XXOXOO-- X-OOOO-- X-OOO--- -XXXX---", .illustrations = {{{.line = "b6 f2", .area = "a3 a4 a5 a6 a7", .keys = "a2"}, {.played = "b6 f2 a2", .keys = "b2 b7", .showsLegalMoves = true}}}},
{.game = "reversi", .idea = UnbalancedEdge, .board = "--O-OX-- --OOO--- -XXXOXX- -XXXOX-- -OOXXX-- -XOXX--- --OO-O-- --OOOOO-", .illustrations = {{{.line = "b7 a8 b8 e7 h8", .area = "c8 d8 e8 f8 g8", .keys = "b8"}, {.played = "b7 a8 b8 e7 h8", .area = "b8 c8 d8 e8 f8 g8 h8", .keys = "h8"}}}},
{.game = "reversi", .idea = Wedge, .board = "-----O-- --X-O--- --XOOXX- -OOOOX-- ---OOXX- -OOOO-XX --OOO--- -O-OOO--", .illustrations = {{{.line = "c8 d2 a8", .area = "b8 c8 d8", .keys = "a8"}, {.played = "c8 d2 a8", .area = "a8 b8 c8", .keys = "a8"}}}},
{.game = "reversi", .idea = Diagonal, .board = "---OOOO- --OOXX-- -OXOXXXX -OXXOOXX OOXOXOOX OOXOXOXX --XXOX-X --XXXXX-", .illustrations = {{{.line = "g7", .area = "c3 d4 e5 f6 g7", .keys = "h8"}, {.played = "g7", .area = "c3 d4 e5 f6 g7", .keys = "h8", .showsLegalMoves = true}}}},
{.game = "reversi", .idea = StonerTrap, .board = "-------- -------- ---XXX-- -XXXXX-- --OXOX-- --OXOOOO --OXOX-- -OOOO---", .illustrations = {{{.line = "g7 g3 f8", .area = "b8 c8 d8 e8", .keys = "a8"}, {.played = "g7 g3 f8", .line = "g8 h8", .area = "f6 g7", .keys = "a8 h8"}}}},
{.game = "reversi", .idea = Sacrifice, .board = "--OX-X-X O-OXXX-X OOOOOXOX OXOXOOXX OOXXOOXX OOOXXOXX --OXXXOO -XXXXX-O", .illustrations = {{{.line = "g8 a8 a7 b7 a1", .area = "a2 a3 a4 a5 a6 a7", .keys = "a1 a8"}, {.played = "g8 a8 a7 b7 a1 e1 g2 g1 b1 pass b2", .area = "a1 a2 a3 a4 a5 a6 a7 b1 c1 d1 e1 f1 g1 h1"}}}},
{.game = "reversi", .idea = Parity, .board = "-OXXXXO- --OOOOO- XXXOOOOX XXXOOOOX XXOOOXOX XXOXXOOX XXXXOOOO OXXXXXXX", .mover = Side::White, .illustrations = {{{.line = "a2 h1 h2 a1 b2", .area = "a1 a2 b2"}, {.line = "h2 h1 a2 b2 a1", .area = "h1 h2", .isHarm = true}}}},
{.game = "reversi", .idea = Swindle, .board = "-XXXXXXX X-XXXOOO XXXXOXOO XOXXXOXX XOXXXOXX XOOOXXOO X-OXOOOO -OOOOOXX", .illustrations = {{{.line = "a8", .area = "a8 b7", .keys = "b7"}, {.played = "a8", .line = "b2 a1 pass b7", .area = "a8 b7", .keys = "b7"}}}},
{.game = "reversi", .idea = Feeding, .board = "OXXX-XX- OXXXXX-X OXOOOXXX OXOOXXXO OXOXOXXO OXOOXOXO OOXOOXXO OOOOOOXO", .mover = Side::White, .illustrations = {{{.line = "e1 g2 h1", .area = "g2 h1", .keys = "g2"}, {.line = "h1 pass e1 g2", .area = "g2 h1", .keys = "g2", .isHarm = true}}}},
{.game = "ywf", .idea = GivesCorner, .board = "--------- ----O---- -OXGO--O- --GXXOXX- -OXGOXXXX -OXGOXXO- --OXXG-XO -OXG--X-- --X------", .token = Side::Black, .illustrations = {{{.line = "a7 a9", .area = "b8 c7", .keys = "a9", .isHarm = true}, {.played = "a7 a9", .area = "a9 b8 c7", .keys = "a9", .isHarm = true}}}},
{.game = "ywf", .idea = TakesCorner, .board = "--------- -----O--- -OGOOOGO- -XGGGGG-- -OXOXOO-- -OGGOO--- XGXGXO--- --OGGX--- -OXGGX---", .token = Side::Black, .illustrations = {{{.line = "a9", .area = "b9 c9", .keys = "a9"}, {.played = "a4 g9", .area = "b9 c9 d9 e9 f9 g9", .keys = "a9", .isHarm = true}}}},
{.game = "ywf", .idea = XSquare, .board = "--------- --XXX---- --XXXX--O --XXXXGG- ---OOGOO- --OOOX--- ---OOX--- -----XO-- ---------", .token = Side::White, .illustrations = {{{.line = "h8 g7 h9 i9", .area = "g7 h8", .keys = "i9", .isHarm = true}, {.played = "h8 g7 h9 i9", .area = "g7 h8 i9", .keys = "i9", .isHarm = true}}}},
{.game = "ywf", .idea = CSquare, .board = "--------- ----O---- --XXX---- --XXXGX-- OXXGXG--- -OGXOO--- X-OOXO--- --O-OG--- ----OO---", .token = Side::Black, .illustrations = {{{.line = "b9 c9 e1 a9", .area = "b9 c9", .keys = "a9", .isHarm = true}, {.played = "b9 c9 e1 a9", .area = "a9 b9 c9", .keys = "a9", .isHarm = true}}}},
{.game = "ywf", .idea = StableDiscs, .board = "--XOO---- --OXOGO-- OOOGGOGXO OOOXGGGXX GOXXGXOXG OXXXXOXGX --XXOXOXX ---GGOOXX -XXXXXGXX", .illustrations = {{{.area = "i6 h7 i7 h8 i8 h9 i9", .keys = "i9"}, {.played = "g9", .area = "i6 h7 i7 h8 i8 b9 c9 d9 e9 f9 g9 h9 i9", .keys = "g9"}}}},
{.game = "ywf", .idea = Mobility, .board = "--------- --------- ---X----- --OXGO--- --XGXXX-- ---XOO--- --OX-O--- --------- ---------", .token = Side::Black, .illustrations = {{{.line = "e7", .area = "e6 f6"}, {.played = "e7", .keys = "e2 c6 h6", .showsLegalMoves = true}}}},
{.game = "ywf", .idea = Access, .board = "--OXXXGX- --OGXG--- --GGOOX-- --OGGOO-- ---GGOOO- ---XGOO-- --XGXOO-- --OXGX--- -----OX--", .token = Side::Black, .illustrations = {{{.line = "b1", .area = "c1 d1 e1 f1 g1 h1", .keys = "i1"}, {.played = "b1", .area = "c1", .keys = "i1", .showsLegalMoves = true}}}},
{.game = "ywf", .idea = Token, .board = "--------- --------- ----XX-X- ---XXXXX- --XGOGOOO ---XXXGGX --OXXXO-O -----G--- ----O----", .illustrations = {{{.keys = "f5 g6 h6", .showsLegalMoves = true}, {.played = "f5 e8", .keys = "h6 f8", .isHarm = true, .showsLegalMoves = true}}}},
{.game = "ywf", .idea = GreyShield, .board = "--------- ------O-- XGGGGGG-- -XXXGXXX- -XXGGGG-- -OOOGGO-- -OOXXXX-- -----X--- ---------", .token = Side::Black, .illustrations = {{{.area = "b3 c3 d3 e3 f3 g3", .keys = "a2 b2 c2 d2 e2 f2", .showsLegalMoves = true}, {.played = "g3", .area = "b3 c3 d3 e3 f3 g3", .isHarm = true, .showsLegalMoves = true}}}},
{.game = "ywf", .idea = ChangeTiming, .board = "--XXXXXX- O-XXXXXO- OGGXXXOOX OOOGOOOOG OOOOOXGGX OOOOOGOGX OGOXOGOXX OOOOGOO-- OXOGOGO--", .token = Side::Black, .illustrations = {{{.keys = "b2 i2 h9", .isHarm = true, .showsLegalMoves = true}, {.line = "d4", .area = "d5 d6", .keys = "d4"}}}},
{.game = "tictactoe", .idea = Threat, .board = "O-X -X- ---", .mover = Side::White, .illustrations = {{{.area = "c1 b2 a3", .keys = "a3", .isHarm = true}, {.line = "a3", .area = "a1 a2 a3", .keys = "a2"}}}},
{.game = "tictactoe", .idea = Fork, .board = "X-O -O- --X", .illustrations = {{{.line = "a3", .area = "a1 a2 a3 b3 c3", .keys = "a2 b3"}, {.played = "a3", .line = "a2 b3", .area = "a3 b3 c3"}}}},
});

} // namespace

std::span<const ExampleText> exampleTexts() {
    return writtenExamples;
}

} // namespace flipside
