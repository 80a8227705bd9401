#include "controller/core/text/glossary_texts.h"

#include <QtGlobal>

namespace flipside {
namespace {

constexpr auto writtenEntries = std::to_array<GlossaryText>({
    {"reversi",
     Idea::Greed,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "Only the count at the end decides the game, and most discs flip many times "
                       "before then. Every move needs a disc of your opponent’s to flip, so the "
                       "more you take early, the fewer moves you tend to have. Until the endgame, "
                       "flip few discs and keep your choices open."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "Black has ten moves, and picks the one that flips the most: h6 turns six discs."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "After White’s g5, Black leads by 19 discs to 7, but has only two moves left.")}},
    {"reversi",
     Idea::GivesCorner,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A disc in a corner can never be flipped, and it helps its owner to win the edges beside "
         "it. Before you move, look along the edges and the long diagonals. Will the disc that you "
         "place, or one that you flip, let your opponent reach a corner?"),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "Black’s h4 fills the gap on the edge, and joins Black’s discs to the white one on h3."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "White flanks them all from h8. These six discs can never be flipped.")}},
    {"reversi",
     Idea::TakesCorner,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A corner is yours for good, and so is every disc of yours that joins it along an edge. "
         "When you can take one, ask whether it will still be there next turn. If your opponent "
         "can shut you out, it is usually time to take it."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "Black takes h1 now, and eleven discs along the two edges are safe for good."),
      QT_TRANSLATE_NOOP("GlossaryWording", "If Black waits with e7, White’s b1 flips the top edge, "
                                           "and Black can no longer play h1.")}},
    {"reversi",
     Idea::XSquare,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "An X-square is the square diagonally next to a corner. While that corner "
                       "is empty, your disc there is a stepping stone: your opponent needs only a "
                       "disc behind it on the diagonal to take the corner. Until the corner is "
                       "filled, stay off it unless you have a reason."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black plays the X-square b2. White’s c2 wins back c3, "
                                           "on the diagonal, and no reply can save a1."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "White takes a1 by flanking the very disc that Black put on b2.")}},
    {"reversi",
     Idea::CSquare,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A C-square is a square on the edge, right next to a corner. While that corner is empty, "
         "your disc there can be attacked along the edge. It is often fine at the end of a row of "
         "your own discs, but risky when it stands alone."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black plays the C-square a2, all alone. White attacks "
                                           "it from a3, and no reply can save a1."),
      QT_TRANSLATE_NOOP("GlossaryWording", "White takes a1 by flanking a2 along the edge.")}},
    {"reversi",
     Idea::StableDiscs,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A stable disc can never be flipped again, whatever either side plays. Stable discs "
         "usually grow out from a corner, first along the edges and then inward like a staircase. "
         "They are the only discs that you can count on before the game ends."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "These 14 black discs rest on the corner a8. None of them can ever be flanked."),
      QT_TRANSLATE_NOOP("GlossaryWording", "Black’s f4 adds four more to the staircase.")}},
    {"reversi",
     Idea::Mobility,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "Mobility is the number of moves that you can choose from. You must move if you can, even "
         "when every move is bad. So keep plenty of safe moves for yourself and take away your "
         "opponent’s, until they have to give you something."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black has 16 moves. White’s only one away from the "
                                           "corners would be a4, so Black plays there first."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "White is left with a2, b2 and b7, and each is next to an empty corner.")}},
    {"reversi",
     Idea::Frontier,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "Frontier discs are those that touch an empty square, and a long row of "
                       "them is a wall. Your opponent can play only beside your frontier, so the "
                       "longer it is, the more moves they tend to have. Keep your own frontier "
                       "small, and leave your opponent’s walls standing."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "Black’s c7 flips four discs on the outside of the position."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "Now the wall is Black’s, and White has 16 moves in place of 9.")}},
    {"reversi",
     Idea::QuietMove,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "A quiet move flips only discs on the inside, which touch few empty squares "
                       "or none. It uses up your turn and opens little or nothing for your "
                       "opponent. In the opening and the midgame, look for a quiet move first."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "Black’s f4 flips just one disc, e5, in the middle of the position."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "No empty square touches e5, and White has not gained a single new move.")}},
    {"reversi",
     Idea::Access,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "You have access to a square when you can legally play there. That takes a "
                       "disc of your own at the far end of a line. Win such a disc to reach a "
                       "square that you need, or flip your opponent’s to keep them out of one."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "White would like to play g4, flanking two discs against d4. Black plays c4 first."),
      QT_TRANSLATE_NOOP("GlossaryWording", "Now d4 is black, and White has no access to g4.")}},
    {"reversi",
     Idea::Poison,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A move flips in every direction that it can, whether the player likes it or not. So one "
         "well-placed disc can poison your opponent’s quiet move, by making it flip frontier discs "
         "too. Watch that your own flips do not poison your next move."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "White has a quiet move at c7, which would flip only d6. Black spoils it with c8."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "Now c7 would flip d7 and e7 as well, and both are on the frontier.")}},
    {"reversi",
     Idea::Tempo,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "You gain a tempo when you make the last safe move in one part of the "
                       "board. Your opponent must then be the first to play somewhere else, which "
                       "often means breaking a wall or going near a corner. Before you start on an "
                       "edge, count who will move last there."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black plays d1, White e1 and Black b1. That is two "
                                           "moves on this edge for Black, and one for White."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "White must move, and has nothing left but the X-squares b2 and g7.")}},
    {"reversi",
     Idea::FreeMove,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "A free move is a safe move that only you can play, and that your opponent "
                       "cannot take away. It is like a spare turn in your pocket. Do not spend it "
                       "early: keep it until your opponent is about to run out of safe moves."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "Only Black can play a2, so it can wait. Black plays b6 first, and White answers f2."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "Now Black spends a2, and White is left with the X-squares b2 and b7.")}},
    {"reversi",
     Idea::UnbalancedEdge,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "An edge is unbalanced when one side holds all of it except the two corners and one "
         "C-square. That gap is its weakness. The attacker offers the corner beside the gap, and "
         "if it is taken, wedges into the gap and wins the other corner with the edge."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black attacks White’s five discs with b7. If White "
                                           "takes a8, Black wedges at b8, and h8 must fall."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "White has one corner. Black has the other, and seven stable discs along the edge.")}},
    {"reversi",
     Idea::Wedge,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A wedge is a disc played on an edge, right between two of your opponent’s. With their "
         "discs on both sides, it cannot be flipped at once, and it often leads to a corner. "
         "Beware of leaving a gap of one square between your own edge discs."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "Black wedges at c8, between b8 and d8. No reply can flip it, or save a8."),
      QT_TRANSLATE_NOOP("GlossaryWording", "Black takes a8 by flanking b8 against the wedge.")}},
    {"reversi",
     Idea::Diagonal,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "The two long diagonals lead to the corners. If every disc on one is yours, your opponent "
         "cannot flank along it, and even its X-square may be safe for you. They will try to cut "
         "the diagonal by flipping one of its discs, so check that they cannot."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "Black plays the X-square g7 and flips f6, the last white disc on the diagonal."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "White cannot play h8, and none of White’s four moves cuts the diagonal.")}},
    {"reversi",
     Idea::StonerTrap,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "The Stoner trap wins a corner by force, against an edge where your opponent holds a "
         "C-square. First play the X-square at the other end, taking the whole diagonal, and then "
         "attack the edge. If your opponent flips the attacking disc, your X-square flips too, and "
         "that opens the corner beside it to you."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black’s g7 takes the diagonal, and White cuts it with "
                                           "g3. Black attacks with f8, threatening a8."),
      QT_TRANSLATE_NOOP("GlossaryWording", "If White defends with g8, g7 flips too, and Black "
                                           "takes h8. After any other move, Black can take a8.")}},
    {"reversi",
     Idea::Sacrifice,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "A corner is worth only what it brings. Sometimes the best move gives one "
                       "away on purpose, to win a wedge, a better corner or the last move. Count "
                       "what each side gets before you offer a corner, and before you accept one."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black’s g8 gives White a8 and the bottom edge. In "
                                           "return, Black wedges at a7 and takes a1."),
      QT_TRANSLATE_NOOP("GlossaryWording", "With best play, Black wins 37–27. Every move that gave "
                                           "away no corner would have lost.")}},
    {"reversi",
     Idea::Parity,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "Near the end, the empty squares split into small regions. The last move in a region is "
         "usually the best one to have, because its flips tend to stay. So play first where the "
         "number of empty squares is odd, and let your opponent start where it is even."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "White starts in the region of three with a2, moves "
                                           "last in both regions, and wins 36–28."),
      QT_TRANSLATE_NOOP("GlossaryWording", "If White starts in the region of two with h2, Black "
                                           "moves last there, and wins 36–28.")}},
    {"reversi",
     Idea::Swindle,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "When two empty squares lie together, each side usually gets one. In a swindle you get "
         "both, because after your first move your opponent has nothing to flank from the second "
         "square. Before you count on a reply in such a pair, check that it will be legal."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "Black plays a8, one square of the pair, and White has no access to the other, b7."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "White plays b2, and must pass after a1. Black gets b7 as well, and wins 47–17.")}},
    {"reversi",
     Idea::Feeding,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "Making your opponent pass is not always best, because then you must open the next region "
         "yourself. Feeding means giving them a move on purpose, where you want them to play. If "
         "it is their only move they must take it, and you get the reply."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "White’s e1 gives Black just one move, g2. Black must "
                                           "play it, and White ends with h1, winning 44–20."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "If White takes h1 at once, Black passes and gets g2 last. White wins by only 40–24.")}},
    {"ywf",
     Idea::GivesCorner,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A piece in a corner can never be flanked, and it helps its owner to win the edges beside "
         "it. Your opponent can reach a corner over grey pieces as well as over yours. Before you "
         "move, look at what you would place or turn grey on the edges and the long diagonals."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "Black’s a7 turns b8 grey, between the corner and White’s piece on c7."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "White flanks the grey piece from a9, and has the corner for good.")}},
    {"ywf",
     Idea::TakesCorner,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "A corner is yours for good: it cannot be flanked, so it never turns grey. "
                       "When you can take one, ask whether it will still be there next turn. If "
                       "your opponent can shut you out, it is usually time to take it."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black can take a9 now, by flanking b9 against c9."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "If Black waits with a4, White’s g9 turns c9 grey, and Black can no longer play a9.")}},
    {"ywf",
     Idea::XSquare,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "An X-square is the square diagonally next to a corner. While that corner is empty, your "
         "piece there is a stepping stone: your opponent needs only a piece behind it on the "
         "diagonal to take the corner. Grey pieces in between do not stop them."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "Black plays the X-square h8. White steps onto the "
                                           "diagonal at g7, and no reply can save i9."),
      QT_TRANSLATE_NOOP("GlossaryWording", "White takes i9 by flanking h8, which turns grey.")}},
    {"ywf",
     Idea::CSquare,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "A C-square is a square on the edge, right next to a corner. While that "
                       "corner is empty, your piece there can be attacked along the edge. It is "
                       "most at risk when it stands alone."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "Black plays the C-square b9, all alone. White attacks it "
                        "from c9, and no reply can save a9."),
      QT_TRANSLATE_NOOP("GlossaryWording", "White takes a9 by flanking b9 along the edge.")}},
    {"ywf",
     Idea::StableDiscs,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A stable piece can never be flanked again, whatever either side plays. Stable pieces "
         "grow out from a corner, along the edges and then inward. A full line is not enough to "
         "protect a piece, because a Change can flank from any grey piece in it."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "These seven pieces of Black’s rest on the corner i9. None of them can ever be flanked."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "A Change at g9 joins the bottom row to them, and makes 13.")}},
    {"ywf",
     Idea::Mobility,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "Mobility is the number of moves that you can choose from, Plays and "
                       "Changes together. You must move if you can, even when every move is bad. "
                       "So keep plenty of safe moves for yourself and take away your opponent’s."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "White would have nine moves here. Black’s e7 turns e6 and "
                        "f6 grey, so White cannot flank against them."),
      QT_TRANSLATE_NOOP("GlossaryWording", "White is left with three moves.")}},
    {"ywf",
     Idea::Access,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "You have access to a square when you can legally move there. That takes a piece of your "
         "own at the far end of a line, and a grey one will not do. So turning one piece grey can "
         "be enough to keep your opponent out of a square."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "White threatens to take i1, flanking the top row against c1. Black plays b1 first."),
      QT_TRANSLATE_NOOP("GlossaryWording", "Now c1 is grey, and White has no access to i1.")}},
    {"ywf",
     Idea::Token,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "The token says who may Change: both sides when it is in the centre, and "
                       "otherwise only the side that has it. Each Change slides it one step toward "
                       "the opponent, so after your Change from the centre, you get no other until "
                       "they make one. The token also wins a game that ends level."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "The token is in the centre, so Black may Change at f5, g6 or h6."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "Black changes f5, and White plays e8. White now has the "
                        "token, so Black may not Change at h6 or f8.")}},
    {"ywf",
     Idea::GreyShield,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "Grey pieces on the outside keep your own off the frontier, and since you "
                       "can flank grey, they give you moves. They do not put your pieces out of "
                       "reach, because a flank passes through grey. Do not hurry to make the "
                       "shield yours: it becomes a wall, which only your opponent can flank."),
     {QT_TRANSLATE_NOOP("GlossaryWording",
                        "Black’s pieces stand behind six grey ones, and Black can "
                        "play on every square from a2 to f2."),
      QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "A Change at g3 turns the shield into a wall. Black has lost all six moves, "
          "while White can still play on four of those squares.")}},
    {"ywf",
     Idea::ChangeTiming,
     QT_TRANSLATE_NOOP(
         "GlossaryWording",
         "A Change fills no square, so it is a spare move: it hands over the turn and puts no new "
         "piece on the board. The token rations Changes, so keep one for the moment when every "
         "Play would hurt you, or when it wins something that lasts."),
     {QT_TRANSLATE_NOOP(
          "GlossaryWording",
          "Black’s only Plays are b2, i2 and h9, and each of them gives White a corner."),
      QT_TRANSLATE_NOOP("GlossaryWording",
                        "This is the moment for a Change. After d4 it is White’s "
                        "turn, and White can reach no corner.")}},
    {"tictactoe",
     Idea::Threat,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "A threat is two of your marks in a line whose third square is empty. Your "
                       "opponent must block it at once, unless they can win first. Before every "
                       "move, look for a win of your own, and then for a threat to block."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "X has c1 and b2, and threatens to win at a3."),
      QT_TRANSLATE_NOOP("GlossaryWording", "O blocks at a3, the only move that does not lose. It "
                                           "makes a threat too: now X must block at a2.")}},
    {"tictactoe",
     Idea::Fork,
     QT_TRANSLATE_NOOP("GlossaryWording",
                       "A fork is one move that makes two threats. Your opponent can block only "
                       "one, so you win with the other. To stop a fork, take its square first, or "
                       "make a threat whose block does not give them one."),
     {QT_TRANSLATE_NOOP("GlossaryWording", "X plays a3, and threatens to win at both a2 and b3."),
      QT_TRANSLATE_NOOP("GlossaryWording", "O blocks at a2, and X wins at b3.")}},
});

} // namespace

std::span<const GlossaryText> glossaryTexts() {
    return writtenEntries;
}

} // namespace flipside
