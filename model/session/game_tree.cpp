#include "model/session/game_tree.h"

#include "model/session/game_symmetry.h"

#include <algorithm>

namespace flipside {

GameTree::GameTree(StatePtr start) {
    nodes_.push_back({.state = std::move(start)});
}

NodeId GameTree::child(NodeId parent, Move move) {
    const Node& from = nodes_[parent];
    for (const NodeId id : from.children) {
        if (nodes_[id].move == move) {
            return id;
        }
    }
    const NodeId id = size();
    nodes_.push_back({.state = from.state->after(move),
                      .move = move,
                      .mover = from.state->sideToMove(),
                      .moveNumber = from.moveNumber + (move.isPass() ? 0 : 1),
                      .parent = parent});
    nodes_[parent].children.push_back(id);
    return id;
}

void GameTree::visit(NodeId id) {
    for (const NodeId step : lineTo(id)) {
        remember(step);
    }
}

void GameTree::promote(NodeId id) {
    for (const NodeId step : lineTo(id)) {
        auto& siblings = nodes_[*nodes_[step].parent].children;
        const auto place = std::ranges::find(siblings, step);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

bool GameTree::isOnMainLine(NodeId id) const {
    return std::ranges::all_of(lineTo(id), [this](NodeId step) {
        return nodes_[*nodes_[step].parent].children.front() == step;
    });
}

int GameTree::detach(NodeId id) {
    Node& parent = nodes_[*nodes_[id].parent];
    const auto place = std::ranges::find(parent.children, id) - parent.children.begin();
    std::erase(parent.children, id);
    if (parent.lastVisited == id) {
        parent.lastVisited.reset();
    }
    return static_cast<int>(place);
}

void GameTree::reattach(NodeId id, int place) {
    auto& siblings = nodes_[*nodes_[id].parent].children;
    siblings.insert(siblings.begin() + place, id);
}

void GameTree::transform(const Game& game, Symmetry symmetry) {
    for (Node& node : nodes_) {
        node.move = imageOf(node.move, game.size(), symmetry);
        node.state = node.parent ? nodes_[*node.parent].state->after(node.move)
                                 : game.setUp(imageOf(node.state->board(), symmetry));
        node.annotation = imageOf(std::move(node.annotation), game.size(), symmetry);
    }
}

std::optional<NodeId> GameTree::next(NodeId id) const {
    const Node& node = nodes_[id];
    if (node.children.empty()) {
        return std::nullopt;
    }
    return node.lastVisited.value_or(node.children.front());
}

std::vector<NodeId> GameTree::lineTo(NodeId id) const {
    std::vector<NodeId> line;
    for (; id != root; id = *nodes_[id].parent) {
        line.push_back(id);
    }
    std::ranges::reverse(line);
    return line;
}

std::vector<Move> GameTree::movesTo(NodeId id) const {
    std::vector<Move> moves;
    for (const NodeId step : lineTo(id)) {
        moves.push_back(nodes_[step].move);
    }
    return moves;
}

NodeId GameTree::endOfLine(NodeId id) const {
    while (const auto step = next(id)) {
        id = *step;
    }
    return id;
}

NodeId GameTree::lastWithEmpties(int empties) const {
    NodeId id = endOfMainLine();
    while (id != root && nodes_[id].state->board().count(Piece::Empty) < empties) {
        id = *nodes_[id].parent;
    }
    return id;
}

NodeId GameTree::endOfMainLine() const {
    NodeId id = root;
    while (!nodes_[id].children.empty()) {
        id = nodes_[id].children.front();
    }
    return id;
}

} // namespace flipside
