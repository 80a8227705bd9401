#pragma once

#include "model/rules/game_state.h"
#include "model/session/annotation.h"

#include <optional>
#include <vector>

namespace flipside {

class Game;
enum class Symmetry : std::uint8_t;

using NodeId = int;

/// Every line tried in one game. Nodes sit in one array and refer to each other by index, so no
/// depth of play can overflow the stack, and a parent always comes before its children.
class GameTree {
public:
    static constexpr NodeId root = 0;

    struct Node {
        StatePtr state;
        /// What led here, and who played it. Neither means anything in the root.
        Move move;
        Side mover = Side::Black;
        /// Real moves so far: passes are not counted.
        int moveNumber = 0;
        std::optional<NodeId> parent;
        /// The first carries the main line.
        std::vector<NodeId> children;
        std::optional<NodeId> lastVisited;
        Annotation annotation;
    };

    explicit GameTree(StatePtr start);

    const Node& operator[](NodeId id) const { return nodes_[id]; }
    int size() const { return static_cast<int>(nodes_.size()); }

    /// The child that a legal move leads to, made if it is new.
    NodeId child(NodeId parent, Move move);
    Annotation& annotation(NodeId id) { return nodes_[id].annotation; }
    /// Makes a node the child that its parent remembers.
    void remember(NodeId id) { nodes_[*nodes_[id].parent].lastVisited = id; }
    /// Makes the way to a node the one that its ancestors remember.
    void visit(NodeId id);
    /// Makes the way to a node the main line.
    void promote(NodeId id);
    bool isOnMainLine(NodeId id) const;
    /// Cuts a node off with all that follows it; their ids stay valid. Returns the place that it
    /// had among its parent's children.
    int detach(NodeId id);
    void reattach(NodeId id, int place);
    /// Turns or mirrors every line, also one that is cut off. Ids stay, and all states are new.
    void transform(const Game& game, Symmetry symmetry);

    /// Where Redo goes: the child last visited, or else the main one.
    std::optional<NodeId> next(NodeId id) const;
    /// From the first move to a node; the root is left out.
    std::vector<NodeId> lineTo(NodeId id) const;
    /// The moves of those nodes.
    std::vector<Move> movesTo(NodeId id) const;
    /// The end of what can be redone from a node.
    NodeId endOfLine(NodeId id) const;
    NodeId endOfMainLine() const;
    /// The last node of the main line with at least so many empty squares, or else the root.
    NodeId lastWithEmpties(int empties) const;

private:
    std::vector<Node> nodes_;
};

} // namespace flipside
