#include "model/game/session.h"

namespace flipside {

Session::Session(const Game& game, const Seats& seats)
    : Session(game, seats, GameTree(game.start())) {}

Session::Session(const Game& game, const Seats& seats, GameTree tree)
    : game_(&game), seats_(seats), tree_(std::move(tree)) {}

Turn Session::turn() const {
    if (state().isOver()) {
        return Turn::Over;
    }
    if (isPerson(state().sideToMove())) {
        return state().mustPass() ? Turn::PersonMustPass : Turn::Person;
    }
    return held_ ? Turn::ComputerHeld : Turn::Computer;
}

std::optional<Side> Session::lonePerson() const {
    if (isPerson(Side::Black) == isPerson(Side::White)) {
        return std::nullopt;
    }
    return isPerson(Side::Black) ? Side::Black : Side::White;
}

bool Session::isBlank() const {
    const GameTree::Node* step = &tree_[GameTree::root];
    if (!step->annotation.empty() || step->state->board() != game_->start()->board()) {
        return false;
    }
    while (step->children.size() == 1 &&
           tree_[step->children.front()].annotation == Annotation{.isDealt = true}) {
        step = &tree_[step->children.front()];
    }
    return step->children.empty();
}

bool Session::isFinished() const {
    return tree_[tree_.endOfMainLine()].state->isOver();
}

std::optional<Refusal> Session::refusal(Move move) const {
    if (!state().isOver() && !isPerson(state().sideToMove())) {
        return Refusal::NotYourTurn;
    }
    return state().refusal(move);
}

void Session::play(Move move) {
    const bool keepsMainLine = isOpened_ || isFinished();
    moveCursor(tree_.child(cursor_, move));
    if (!keepsMainLine) {
        tree_.promote(cursor_);
    }
    held_ = false;
}

void Session::undo() {
    if (const auto target = undoTarget()) {
        moveCursor(*target);
        held_ = isWatched();
    }
}

void Session::redo() {
    auto target = tree_.next(cursor_);
    if (!target) {
        return;
    }
    while (!isRedoStop(*target)) {
        target = tree_.next(*target);
    }
    moveCursor(*target);
    held_ = isWatched();
}

void Session::browse(NodeId id) {
    moveCursor(id);
    held_ = true;
}

void Session::deleteLine() {
    const NodeId doomed = cursor_;
    browse(*node().parent);
    deleted_ = {doomed, tree_.detach(doomed)};
}

bool Session::canRestoreLine() const {
    if (!deleted_) {
        return false;
    }
    const GameTree::Node& gone = tree_[deleted_->first];
    return std::ranges::none_of(tree_[*gone.parent].children,
                                [&](NodeId sibling) { return tree_[sibling].move == gone.move; });
}

void Session::restoreLine() {
    const auto [id, place] = *std::exchange(deleted_, std::nullopt);
    tree_.reattach(id, place);
    browse(id);
}

void Session::playAgainst(Opponent opponent, Random& random) {
    seats_ = drawSeats({.game = game_, .side = state().sideToMove(), .opponent = opponent}, random);
    held_ = false;
}

void Session::replaceComputers(Opponent opponent, Random& random) {
    for (const Side side : bothSides) {
        if (seats_[side]) {
            seats_[side] = drawOpponent(opponent, random);
        }
    }
}

std::optional<NodeId> Session::undoTarget() const {
    const auto person = lonePerson();
    for (NodeId id = cursor_; id != GameTree::root; id = *tree_[id].parent) {
        const auto& step = tree_[id];
        if (step.annotation.isDealt) {
            break;
        }
        if (!step.move.isPass() && (!person || step.mover == *person)) {
            return step.parent;
        }
    }
    return std::nullopt;
}

/// Redo stops where Undo would: at a real choice, and against the computer only at the person's.
bool Session::isRedoStop(NodeId id) const {
    if (!tree_.next(id)) {
        return true;
    }
    const GameState& there = *tree_[id].state;
    const auto person = lonePerson();
    return !there.mustPass() && (!person || there.sideToMove() == *person);
}

void Session::moveCursor(NodeId id) {
    cursor_ = id;
    tree_.visit(id);
}

} // namespace flipside
