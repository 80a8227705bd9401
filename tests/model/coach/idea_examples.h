#pragma once

#include "model/base/side.h"
#include "model/games/idea.h"

#include <array>
#include <optional>

namespace flipside::test {

/// A position from the computer's own games, with both lines, so that no search chooses them.
struct IdeaExample {
    Idea idea;
    const char* game = "reversi";
    const char* board;
    Side mover;
    std::optional<Side> token;
    const char* worse;
    const char* better;
    int loss;
    bool isExact = false;
    const char* sentence;
    /// The near miss: a square and its new letter, with the same lines; or else another worse line.
    const char* changed = nullptr;
    const char* otherLine = nullptr;
};

inline constexpr auto ideaExamples = std::to_array<IdeaExample>({
    {.idea = Idea::Greed,
     .board = "-OOOOO-- --OXOO-- -OOOOX-- XXXOXXX- -XXOXXXX --XOXXX- ---XX--- ----X---",
     .mover = Side::Black,
     .worse = "a3 g3 b2 h4 h3 c7 b6 d8 c8 f8 f7 b8 g2 a5 a7 a6",
     .better = "c7 c8 b6 d8 a3 f8 b2 g3 h3 a1 a2 f7 g8 h8 g7 h7",
     .loss = 8,
     .sentence = "a3 flips 4 discs, the most on offer, and that leaves Black 4 moves after the "
                 "reply. c7 flips only 1, and keeps 7 moves.",
     .changed = "b1X"},
    {.idea = Idea::GivesCorner,
     .board = "-O-X-O-- --OXOO-- XXXXOXX- XXXOOXXX XOXXOXX- XXXXO-O- --XOO--- -XXX----",
     .mover = Side::White,
     .worse = "c1 a1 h6 e8 h5 h3 f6 f8 g2 f7 b7 g7 b2 e1 h8 a8",
     .better = "h6 e8 h2 f8 f6 h5 h3 e1 c1 b2 a1 f7 g7 g2 g1 h1",
     .loss = 15,
     .sentence =
         "c1 opens the a1 corner, and Black can take it at once. After h6, that corner stays shut.",
     .changed = "a2O"},
    {.idea = Idea::TakesCorner,
     .board = "--X----- -XX----- XXXOOOO- OOOOOO-- OOXOOOO- OOXXXXXX O-XXXX-- -XXXXXX-",
     .mover = Side::Black,
     .worse = "g2 a2 b7 f2 f1 g4 e2 d1 d2 a8 e1 h8 h5 h1 h3 g1",
     .better = "a8 b7 g2 f2 h3 e2 h5 d2 g4 a1 f1 e1 d1 g7 b1 h4",
     .loss = 36,
     .sentence =
         "a8 takes a corner, and makes 12 discs stable. After g2, Black can no longer play there.",
     .changed = "b8O"},
    {.idea = Idea::XSquare,
     .board = "--O----- --O-XO-- OOOXOO-- OOXOXOX- OOOXXOO- OOOXOO-- --XOOO-- --OOOO--",
     .mover = Side::Black,
     .worse = "b2 h4 b1 a1 g6 b8 h3 g3 f1 e1 h6 d1 d2 h2 h5 h7",
     .better = "g3 e1 h6 d2 g6 g7 d1 f1 h8 h4 h5 h3 g8 b7 b8 g2",
     .loss = 8,
     .sentence = "b2 is an X-square, beside the empty a1 corner, and White can win that corner 3 "
                 "moves later. After g3, that corner stays shut.",
     .changed = "a2X"},
    {.idea = Idea::CSquare,
     .board = "---X-X-- --XXX--- -OXXOX-- OOXOOXX- OOOXOOOO OOOOOOOX O-XXXX-- ---X--X-",
     .mover = Side::Black,
     .worse = "h7 h8 g7 h4 g3 f2 h3 h2 g2 c1 a2 h1 b2 f8 e8 b7",
     .better = "h4 f8 e8 c8 b8 c1 b1 e1 f2 a1 a3 a2 g7 g2 h1 g1",
     .loss = 11,
     .sentence = "h7 is a C-square, and White can use it to win the h8 corner at once. After h4, "
                 "that corner stays shut.",
     .changed = "d8O"},
    {.idea = Idea::StableDiscs,
     .board = "--OOOOO- ---XXO-- --XXOXO- --XOXXOO --XOOXX- --XOXXX- ----X--- --------",
     .mover = Side::Black,
     .worse = "d7 c2 h2 h6 b1 a1 g2 f7 e8 b5 h5 b6 a5 a4 a3 b4",
     .better = "h5 f7 d7 e8 h3 c8 g7 c7 g2 h8 d8 b3 b4 a4 b5 h7",
     .loss = 18,
     .sentence = "After d7, c2, h2, h6 and b1, White’s a1 makes 7 discs stable: they can never be "
                 "flipped. After h5, White has secured none of them by then.",
     .changed = "h1O"},
    {.idea = Idea::Mobility,
     .board = "--O----- X-OO---- XXXXOOO- XXXOOO-- -XOOOX-- -OOOO--- --O----- --O-----",
     .mover = Side::Black,
     .worse = "f6 a5 a6 g5 g6 f7 e1 d1 f2 e2 f1 g1 e7 e8 f8 h6",
     .better = "g4 g6 a7 h3 e2 d1 g5 f6 h4 h5 d7 d8 f1 f2 e7 f7",
     .loss = 12,
     .sentence = "g4 runs White short of moves: 6 moves later, White has only 4 safe moves. After "
                 "f6, White has 8 safe moves at that point.",
     .changed = "b2X"},
    {.idea = Idea::Frontier,
     .board = "-------- -------- --XXO--- ---XXXX- -OOOOX-- -X--X--- ---X---- --------",
     .mover = Side::White,
     .worse = "d2 f3 b4 c1 h4 c6 f6 c4 e7 a3 a4 c2 d6 a5 a6 a7",
     .better = "f3 c4 b4 f6 d2 a4 a3 a6 c6 d6 c2 b3 c7 c8 g5 h5",
     .loss = 5,
     .sentence = "d2 builds a wall from d2 to d5, and gives Black 3 new moves. f3 opens only 1.",
     .changed = "f4O"},
    {.idea = Idea::QuietMove,
     .board = "-------- --OX-X-O ---XXXOO --XXOXOO --OXXOX- --OOOOOX ---OXX-- --O-X---",
     .mover = Side::White,
     .worse = "f1 d8 b3 b8 c7 b4 c3 e2 e1 d1 c1 a3 a4 a5 b2 h5",
     .better = "d8 b8 g8 c7 f1 h7 c1 e2 e1 d1 c3 h5 h8 g2 b6 b2",
     .loss = 10,
     .sentence = "f1 flips on the outside, touching 4 empty squares, and that costs White moves "
                 "later on. d8 is quiet: it flips inside, touching 1 empty square.",
     .changed = "g1X"},
    {.idea = Idea::Access,
     .board = "---X---- --XX---- -XXX-O-- ---OX--- --OOOX-- ---OO-X- ---O---- --------",
     .mover = Side::White,
     .worse = "g5 c4 e3 c6 b4 f4 a3 f2 g4 h5 b5 h6 e2 f6 g3 h4",
     .better = "f4 f6 g5 g4 e3 e2 f2 g3 c1 b1 e1 f1 b4 c4 a3 f7",
     .loss = 8,
     .sentence = "g5 lets Black play c4, a strong quiet move. f4 takes that move away.",
     .changed = "a1O"},
    {.idea = Idea::Poison,
     .board = "---OXX-X --XOOXX- --XOXX-O OOXOXXOO OOOXXX-O --XXXX-- ---X---- ---X----",
     .mover = Side::White,
     .worse = "c1 b6 g3 h2 g6 g5 f7 f8 h6 h7 c8 b8 c7 b7 e7 e8",
     .better = "c7 a6 b3 a3 b2 b6 e7 e8 g3 h2 g5 g6 f7 a1 a2 f8",
     .loss = 11,
     .sentence = "c7 poisons Black’s quiet move b6: it would flip c6 and c7 too, on the frontier. "
                 "After c1, Black gets to play it quietly.",
     .changed = "b1X"},
    {.idea = Idea::Tempo,
     .board = "-------- -------- XXX----- -XOOOO-- OOOOOO-- XOOXO--- --XXX--- --O-XXX-",
     .mover = Side::Black,
     .worse = "f7 a4 f6 d2 g5 b8 f3 c2 d3 e3 e2 f2 c1 g6 h5 e1",
     .better = "a4 b7 d3 d8 a8 b8 a7 f6 f7 d2 g3 h8 e2 f3 d1 g7",
     .loss = 8,
     .sentence = "a4 gains a tempo: it leaves White no safe move in that area, so White must play "
                 "elsewhere. After f7, White has the last safe move there, a4.",
     .changed = "a1X"},
    {.idea = Idea::FreeMove,
     .board = "--X--X-- --XX-X-O --XXXXO- X-XOOOO- -XOXOOOO OOOOOOO- --XXO--- --XXOX--",
     .mover = Side::Black,
     .worse = "f7 a5 a7 b7 h6 h7 g7 h8 g8 g2 h4 h3 h1 d1 e1 g1",
     .better = "b4 d1 e2 e1 f7 g7 h8 g2 h1 g1 h3 h4 h6 b2 a2 a5",
     .loss = 5,
     .sentence = "f7 spends a free move: White cannot play there, so it could have waited. b4 "
                 "keeps it in hand whatever the reply, and Black uses it 4 moves later.",
     .changed = "b1X"},
    {.idea = Idea::UnbalancedEdge,
     .board = "--O----- X-OOO--- XXOOOO-O XXXXXO-O XXOOXOOO XXXOXXOO --XXXX-- ---XX---",
     .mover = Side::White,
     .worse = "g7 g4 g3 f2 e1 h8 b7 h7 b8 h2 c8 d1 f8 g8 g2 f1",
     .better = "b7 b2 b8 b1 a1 c8 a7 a8 d1 g4 g3 g2 h1 f1 e1 f2",
     .loss = 19,
     .sentence = "b7 attacks Black’s unbalanced edge: if Black takes the a8 corner, White wedges "
                 "in and wins a1. g7 lets that chance go.",
     .changed = "a2O"},
    {.idea = Idea::Wedge,
     .board = "-XXXX-X- --XXOX-- OOOOOO-- OOOXOOO- OOXXX--- OOOX---- --XX---- ---X----",
     .mover = Side::Black,
     .worse = "b2 f1 f5 h1 g5 e7 f7 f8 f6 e6 g2 h6 h4 h5 h3 a1",
     .better = "f5 g3 f1 e7 f6 c8 b8 e6 g6 g5 b7 f8 e8 h7 h5 a8",
     .loss = 22,
     .sentence = "After b2, White’s f1 wedges in between Black’s discs on the edge, and White "
                 "can take the h1 corner 2 moves later. After f5, that corner stays shut.",
     .changed = "b1O"},
    {.idea = Idea::Diagonal,
     .board = "-XXXXXXX -OOOOO-- -OOXOO-- OOOOOOO- OOOXOO-- OOOXOO-- --XXOO-- ---XO---",
     .mover = Side::Black,
     .worse = "g6 h6 h3 h5 h4 h2 g5 g7 f8 g8 a2 g3 b7 a8 a7 a3",
     .better = "a2 c8 h4 g5 a1 a3 g2 h3 h2 g3 g8 f8 b8 b7 a7 pass",
     .loss = 10,
     .sentence = "After a2 and c8, Black’s h4 cuts White’s diagonal, and Black can take the a1 "
                 "corner 2 moves later. After g6, that corner stays shut.",
     .changed = "b1O"},
    {.idea = Idea::StonerTrap,
     .board = "---OOOO- --OOXX-- OOOOXOO- -OXXOOOO --XOOOO- -XXOOOOX ---XXX-- --O-XXX-",
     .mover = Side::White,
     .worse = "b5 a6 a5 g2 b7 a8 a7 h7 b8 d8 c7 a4 g7 h8 h1 h5",
     .better = "b7 h5 d8 g7 h3 c7 h8 h7 g2 a4 a6 b5 b8 a8 a7 a5",
     .loss = 10,
     .sentence = "b7 sets a Stoner trap: it takes the diagonal, and the attack at d8 then wins a "
                 "corner against any defence. b5 lets that chance go.",
     .changed = "e4X"},
    {.idea = Idea::Sacrifice,
     .board = "-------- O------X OOOOOOXX OOOXOXO- OOOOXXO- OOOOXOOO --XXOO-- -XXX-O--",
     .mover = Side::Black,
     .worse = "e2 e8 b7 d2 g8 f1 c2 d1 f2 g7 h8 h7 b1 g2 h1 g1",
     .better = "e8 a8 a7 b7 a1 g2 g7 h8 b2 g8 h1 e2 c2 b1 c1 d1",
     .loss = 15,
     .sentence = "e8 gives up the a8 corner, but Black gets the a1 corner in return. e2 gives no "
                 "corner away yet, but every such move is worse.",
     .changed = "g5X"},
    {.idea = Idea::Parity,
     .board = "-O-XXXXX -OOOOOOX XXXXXOOX -XOOOOXX XXXOOXXX -XXOXOXX --XXOOO- ---OOOO-",
     .mover = Side::Black,
     .worse = "h8 h7 a1 a2 c1 b8 b7 a8 c8 a4 a7 a6",
     .better = "a1 h7 h8 b8 b7 a8 c8 a2 a7 a6 a4 c1",
     .loss = 6,
     .isExact = true,
     .sentence = "h8 opens an even region of 2 squares, and White can get the last move there, h7. "
                 "After a1, Black moves last there, at h8.",
     .otherLine = "c1 a1 a2 h7 h8 b8 c8 a7 a8 a4 a6 b7"},
    {.idea = Idea::Swindle,
     .board = "-OOOOOOO O-OXOXXO OOXOOOXO OOXXXOXO OOOOXXXO OOOOOXXO OXXXX-X- X-X--X--",
     .mover = Side::White,
     .worse = "b8 a1 h7 d8 f7 b2 e8 g8 h8",
     .better = "g8 a1 b2 h8 f7 h7 b8 d8 e8",
     .loss = 6,
     .isExact = true,
     .sentence = "After b8, Black’s a1 is a swindle: White cannot answer at b2, so Black gets both "
                 "squares of the pair. After g8, White gets to play b2.",
     .changed = "c2X"},
    {.idea = Idea::Feeding,
     .board = "O-OOOOO- XOOOO--- OOOXOOO- OOXOOOOO OOOXOXOX OOOXXOXX --OXOXOX --OXXXXX",
     .mover = Side::Black,
     .worse = "b7 b8 a8 a7 b1 pass f2 g2 h3 h2 h1",
     .better = "b8 b7 b1 a7 a8 pass f2 g2 h1 pass h3 h2",
     .loss = 10,
     .isExact = true,
     .sentence = "After b8 and b7, Black’s b1 feeds White a move at a7: White must play in that "
                 "region, and Black gets its last square. After b7, White moves last there, at a7.",
     .changed = "a6X"},
    {.idea = Idea::Token,
     .game = "ywf",
     .board = "XXXXXXO-- XXXXXXOOO XXXXXXGGG XXOXXGGXO XGOOOOXGO OXXGOGXXX XXXXOOXXX XXXGOXXXX "
              "XXOOXXXXX",
     .mover = Side::Black,
     .worse = "f4 h5 i1 h1",
     .better = "i1 i4 e5 c5 h1",
     .loss = 5,
     .sentence = "f4 is a Change, which hands the token to White: now only White may Change. i1 "
                 "leaves the token where it is.",
     .changed = "i1G"},
    {.idea = Idea::GreyShield,
     .game = "ywf",
     .board = "--OGOOGO- -OXXXXG-- OOOXXOGGO OOOXGOGOG GOXXOGGOO OGOGGOXOO GGXXGXGG- OGGOOOOOX "
              "XXXXOOX--",
     .mover = Side::White,
     .worse = "g2 i9 h9 i7 h2 a5 a8 a5 a8 e4 e2 a7 a5 g9 h9 a8",
     .better = "e6 h7 b8 a7 i2 i9 h9 i7 a8 i1 h2 i2 h3 i5 h5 g9",
     .loss = 11,
     .sentence = "g2 uses up 2 grey pieces that shielded White on the outside, and leaves White 3 "
                 "moves after the reply. e6 leaves them grey, and keeps 19 moves.",
     .changed = "g3X"},
    {.idea = Idea::ChangeTiming,
     .game = "ywf",
     .board = "--XOOGO-- --GGOOGX- -XXGGGXXX -OXOOXOXG OOOGXOGXX XGGXXXGXX -XXOXGGGG --GXGOO-X "
              "-OGGGOO--",
     .mover = Side::White,
     .token = Side::White,
     .worse = "d9 a3 a4 h9 i9 h8 a7 b8 a2 h1 b2 a8 a9 a1 b1 a8",
     .better = "a7 a3 e9 h9 i9 h9 i1 a9 h1 h8 a8 b8 i2 a4 b9 h9",
     .loss = 11,
     .sentence =
         "d9 spends a Change too soon. a7 saves it for e9, 2 moves later, where White needs it.",
     .changed = "b1O"},
    {.idea = Idea::Threat,
     .game = "tictactoe",
     .board = "-OX -O- X--",
     .mover = Side::Black,
     .worse = "a1 b3",
     .better = "b3 c3 a1 a2 c2",
     .loss = 1,
     .isExact = true,
     .sentence = "a1 leaves O’s threat open, and O can make three in a line at b3. b3 blocks it.",
     .changed = "b1-"},
    {.idea = Idea::Fork,
     .game = "tictactoe",
     .board = "--- X-- -OX",
     .mover = Side::White,
     .worse = "c2 a1 a3 b2",
     .better = "b2 b1 c1 a3 a1 c2",
     .loss = 1,
     .isExact = true,
     .sentence = "After c2, X’s a1 is a fork: it threatens to win at b2 and a3, and O can block "
                 "only one. After b2, X cannot force a win.",
     .changed = "a2O"},
});

} // namespace flipside::test
