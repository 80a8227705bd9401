#include "controller/desktop/diagram/symmetry_controls.h"

#include "controller/desktop/board/commentary.h"
#include "model/session/game_symmetry.h"
#include "view/diagram/diagram_commands.h"

#include <QMenu>

namespace flipside {
namespace {

constexpr std::array<std::pair<Command, Symmetry>, 7> symmetryCommands{
    {{DiagramCommands::turnClockwise, Symmetry::Clockwise},
     {DiagramCommands::turnAnticlockwise, Symmetry::Anticlockwise},
     {DiagramCommands::turnHalfWay, Symmetry::HalfTurn},
     {DiagramCommands::mirrorLeftRight, Symmetry::LeftRight},
     {DiagramCommands::mirrorTopBottom, Symmetry::TopBottom},
     {DiagramCommands::mirrorMainDiagonal, Symmetry::MainDiagonal},
     {DiagramCommands::mirrorOtherDiagonal, Symmetry::OtherDiagonal}}};

bool hasComments(const GameTree& tree) {
    for (NodeId node = 0; node < tree.size(); ++node) {
        if (!tree[node].annotation.comment.empty()) {
            return true;
        }
    }
    return false;
}

} // namespace

SymmetryControls::SymmetryControls(LiveGame& game, BoardPresenter& board) : GamePart(game, board) {
    for (const auto& [command, symmetry] : symmetryCommands) {
        bind(command, {[this, chosen = symmetry] { transform(chosen); },
                       [this, chosen = symmetry] { return allowsSymmetry(session(), chosen); }});
    }
    bind(DiagramCommands::bringToF5, {[this] { transform(*symmetryToF5(session())); },
                                      [this] { return symmetryToF5(session()).has_value(); }});
    bind(DiagramCommands::turnBack, {[&game] { game.apply(&Session::transformBack); },
                                     [this] { return session().isTransformed(); }});
    bind(DiagramCommands::turnGame,
         {[] {},
          [this] { return session().endOfLine() != GameTree::root || !session().isBlank(); }});
    auto* menu = new QMenu(&board.page());
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    board.commands()[DiagramCommands::turnGame]->setMenu(menu);
}

void SymmetryControls::fillMenu(QMenu& menu) const {
    Commands& commands = board().commands();
    menu.clear();
    if (session().game().facts().hasOpenings) {
        menu.addAction(commands[DiagramCommands::bringToF5]);
        menu.addSeparator();
    }
    for (const auto& [command, symmetry] : symmetryCommands) {
        if (allowsSymmetry(session(), symmetry)) {
            menu.addAction(commands[command]);
        }
    }
    menu.addSeparator();
    menu.addAction(commands[DiagramCommands::turnBack]);
}

void SymmetryControls::transform(Symmetry symmetry) {
    game().apply([symmetry](Session& edited) { edited.transform(symmetry); });
    const bool isTurn = symmetry == Symmetry::HalfTurn || inverseOf(symmetry) != symmetry;
    QStringList sentences{isTurn ? tr("The whole game is turned.")
                                 : tr("The whole game is mirrored.")};
    if (hasComments(session().tree())) {
        sentences << tr("Squares named in comments are left as they were.");
    }
    // What the game waits for, and its buttons, must not be lost.
    Announcement said = Commentary::announcement(session());
    said.text = (sentences << said.text).join(' ');
    board().announce(said);
}

} // namespace flipside
