#include "controller/core/text/coach_wording.h"
#include "model/games/game.h"

namespace flipside {

namespace {

struct IdeaWords {
    Idea idea;
    const char* name;
    const char* advice;
};

constexpr auto ideaWords = std::to_array<IdeaWords>({
    {Idea::Greed, QT_TRANSLATE_NOOP("CoachWording", "Greed"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "Early in the game, flip few discs: having many leaves you short of moves.")},
    {Idea::GivesCorner, QT_TRANSLATE_NOOP("CoachWording", "Giving a corner"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "Before you move, check whether your opponent could then reach a corner.")},
    {Idea::TakesCorner, QT_TRANSLATE_NOOP("CoachWording", "Taking a corner"),
     QT_TRANSLATE_NOOP("CoachWording", "Look for a way to a corner: it can never be flipped.")},
    {Idea::XSquare, QT_TRANSLATE_NOOP("CoachWording", "X-square"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "Be wary of the square diagonally next to an empty corner.")},
    {Idea::CSquare, QT_TRANSLATE_NOOP("CoachWording", "C-square"),
     QT_TRANSLATE_NOOP("CoachWording", "Be wary of the edge squares next to an empty corner.")},
    {Idea::StableDiscs, QT_TRANSLATE_NOOP("CoachWording", "Stable discs"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "Look at what each side can secure for good, along the edges and out from the corners.")},
    {Idea::Mobility, QT_TRANSLATE_NOOP("CoachWording", "Mobility"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "Keep safe moves for yourself, and leave your opponent few.")},
    {Idea::Frontier, QT_TRANSLATE_NOOP("CoachWording", "Frontier"),
     QT_TRANSLATE_NOOP("CoachWording", "Flip few discs that touch an empty square: they give your "
                                       "opponent moves, and cost you yours.")},
    {Idea::QuietMove, QT_TRANSLATE_NOOP("CoachWording", "Quiet move"),
     QT_TRANSLATE_NOOP("CoachWording", "Look for a move that flips only on the inside.")},
    {Idea::Access, QT_TRANSLATE_NOOP("CoachWording", "Access"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "Find the square that each side most wants, and see who can play there.")},
    {Idea::Poison, QT_TRANSLATE_NOOP("CoachWording", "Poison"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "One disc can spoil a quiet move, by making it flip in a second direction.")},
    {Idea::Tempo, QT_TRANSLATE_NOOP("CoachWording", "Tempo"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "Try to make the last safe move in an area, so that your opponent must play elsewhere.")},
    {Idea::FreeMove, QT_TRANSLATE_NOOP("CoachWording", "Free move"),
     QT_TRANSLATE_NOOP("CoachWording", "Keep a move that only you can play until you need it.")},
    {Idea::UnbalancedEdge, QT_TRANSLATE_NOOP("CoachWording", "Unbalanced edge"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "An edge that is filled up to only one of its C-squares invites an attack.")},
    {Idea::Wedge, QT_TRANSLATE_NOOP("CoachWording", "Wedge"),
     QT_TRANSLATE_NOOP("CoachWording", "Watch the gaps on the edges: a disc between two opposing "
                                       "ones cannot be flipped along the edge.")},
    {Idea::Diagonal, QT_TRANSLATE_NOOP("CoachWording", "Diagonal"),
     QT_TRANSLATE_NOOP("CoachWording", "See who holds the long diagonals, and who can cut them.")},
    {Idea::StonerTrap, QT_TRANSLATE_NOOP("CoachWording", "Stoner trap"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "An X-square that takes the diagonal can prepare an attack on the edge beside it.")},
    {Idea::Sacrifice, QT_TRANSLATE_NOOP("CoachWording", "Sacrifice"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "A corner can be worth giving up, for what you get in return.")},
    {Idea::Parity, QT_TRANSLATE_NOOP("CoachWording", "Parity"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "Count the empty squares in each region, and try to make the last move there.")},
    {Idea::Swindle, QT_TRANSLATE_NOOP("CoachWording", "Swindle"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "Where two empty squares lie together, check whether one side could get both.")},
    {Idea::Feeding, QT_TRANSLATE_NOOP("CoachWording", "Feeding"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "A side with no other move must take the one that it is given.")},
    {Idea::Token, QT_TRANSLATE_NOOP("CoachWording", "The token"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "Each Change slides the token toward your opponent, so make it count.")},
    {Idea::GreyShield, QT_TRANSLATE_NOOP("CoachWording", "Grey shield"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "Leave grey pieces on the outside: making them yours costs you moves.")},
    {Idea::ChangeTiming, QT_TRANSLATE_NOOP("CoachWording", "When to Change"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "A Change fills no square, so it is worth most when a Play would open something up.")},
    {Idea::Threat, QT_TRANSLATE_NOOP("CoachWording", "Threat"),
     QT_TRANSLATE_NOOP(
         "CoachWording",
         "Look for two in a line: complete your own, or else block your opponent’s.")},
    {Idea::Fork, QT_TRANSLATE_NOOP("CoachWording", "Fork"),
     QT_TRANSLATE_NOOP("CoachWording",
                       "Look for a move that makes two threats at once, for either side.")},
});
static_assert(ideaWords.size() == static_cast<std::size_t>(Idea::Fork) + 1);

const IdeaWords& wordsFor(Idea idea) {
    return *std::ranges::find(ideaWords, idea, &IdeaWords::idea);
}

} // namespace

QString CoachWording::name(const Game& game, Idea idea) {
    return idea == Idea::StableDiscs && game.facts().hasToken ? tr("Stable pieces")
                                                              : tr(wordsFor(idea).name);
}

QString CoachWording::advice(Idea idea) {
    return tr(wordsFor(idea).advice);
}

} // namespace flipside
