#include "model/records/notation.h"
#include "model/records/property_scanner.h"
#include "model/records/sgf/sgf.h"
#include "model/records/sgf/sgf_info.h"
#include "model/records/sgf/sgf_notes.h"
#include "model/session/sgf_points.h"

namespace flipside {
namespace {

class SgfWriter {
public:
    explicit SgfWriter(const GameRecord& record) : record_(record), children_(record.size()) {
        for (NodeId node = 1; node < record.size(); ++node) {
            children_[record.parentOf(node)].push_back(node);
        }
        placeGameInfo();
    }

    std::string write() && {
        text_ = "(;";
        writeRoot();
        writeMoves();
        return std::move(text_) + ")\n";
    }

private:
    /// SGF allows game info once on each line of play. If variations have their own, that of the
    /// main line moves down to where it has parted from them.
    void placeGameInfo() {
        std::vector<NodeId> holders;
        for (const auto& [node, note] : record_.notes) {
            if (node != 0 && std::ranges::any_of(note.properties, isGameInfo, &Property::key)) {
                holders.push_back(node);
            }
        }
        std::vector<bool> leadsToInfo(record_.size());
        for (const NodeId holder : holders) {
            for (NodeId node = holder; node != 0 && !leadsToInfo[record_.parentOf(node)];) {
                node = record_.parentOf(node);
                leadsToInfo[node] = true;
            }
        }
        const auto isHolder = [&](NodeId node) {
            return std::ranges::binary_search(holders, node);
        };
        NodeId node = 0;
        while (leadsToInfo[node] && !isHolder(node)) {
            node = children_[node].front();
        }
        const bool isTwiceOnALine = isHolder(node) || std::ranges::any_of(holders, [&](NodeId one) {
                                        return leadsToInfo[one];
                                    });
        infoNode_ = isTwiceOnALine ? 0 : node;
    }

    void writeGameInfo(NodeId node) {
        if (node == infoNode_) {
            for (const Property& property : gameInfoOf(record_)) {
                text_ += propertyText(property);
            }
        }
    }

    void put(const std::string& key, const std::string& value) {
        if (!value.empty()) {
            text_ += propertyText({key, {value}});
        }
    }

    void writeRoot() {
        const Game& game = *record_.game;
        put("GM", game.facts().family == othelloFamily ? "2" : std::string(game.facts().family));
        put("FF", "4");
        put("CA", "UTF-8");
        put("AP", "Flipside");
        put("FSV", std::to_string(sgfVersion));
        put("SZ", std::to_string(game.size()));
        text_ += '\n';
        writeGameInfo(0);
        if (record_.setUp) {
            writeSetUp(*record_.setUp);
        }
        writeNote(0);
        text_ += '\n';
    }

    void writeSetUp(const Board& board) {
        const Board usual = record_.game->start()->board();
        const std::array<std::pair<Piece, const char*>, 4> lists{{{Piece::Black, "AB"},
                                                                  {Piece::White, "AW"},
                                                                  {Piece::Grey, "FSG"},
                                                                  {Piece::Empty, "AE"}}};
        for (const auto& [piece, key] : lists) {
            Property list{key};
            for (const Square square : board.squares()) {
                // Clearing the usual pieces is for readers that would otherwise leave them there.
                if (board[square] == piece && (piece != Piece::Empty || usual[square] != piece)) {
                    list.values.push_back(sgfSquare(square));
                }
            }
            text_ += list.values.empty() ? "" : propertyText(list);
        }
        put("PL", {sideLetter(board.sideToMove)});
        if (board.token) {
            put("FST", {sideLetter(*board.token)});
        }
    }

    void writeNote(NodeId node) {
        if (const auto note = record_.notes.find(node); note != record_.notes.end()) {
            for (const Property& property :
                 propertiesOf(note->second, node != 0 && infoNode_ != 0)) {
                text_ += propertyText(property);
            }
        }
    }

    void writeMove(NodeId node, Side mover) {
        const Move move = record_.moves[node - 1];
        // Quarry rejects a pass, so one is written, as a private property, only where something
        // hangs on it.
        if (move.isPass() && children_[node].size() == 1 &&
            children_[record_.parentOf(node)].size() == 1 && !record_.notes.contains(node) &&
            node != infoNode_) {
            return;
        }
        text_ += node % 12 == 0 ? "\n;" : ";";
        text_ += move.isPass() ? "FSP[]"
                               : propertyText({{sideLetter(mover)}, {sgfSquare(move.square())}});
        writeGameInfo(node);
        writeNote(node);
    }

    void writeMoves() {
        struct Task {
            /// 0 closes a variation.
            NodeId node;
            Side mover;
            bool opensVariation;
        };
        std::vector<Task> tasks;
        const auto planChildren = [&](NodeId parent, Side mover) {
            const bool forks = children_[parent].size() > 1;
            std::for_each(children_[parent].rbegin(), children_[parent].rend(), [&](NodeId child) {
                if (forks) {
                    tasks.push_back({0, mover, false});
                }
                tasks.push_back({child, mover, forks});
            });
        };
        planChildren(0, record_.start()->sideToMove());
        while (!tasks.empty()) {
            const Task task = tasks.back();
            tasks.pop_back();
            if (task.node == 0) {
                text_ += ')';
            } else {
                text_ += task.opensVariation ? "\n(" : "";
                writeMove(task.node, task.mover);
                planChildren(task.node, other(task.mover));
            }
        }
    }

    const GameRecord& record_;
    std::vector<std::vector<NodeId>> children_;
    NodeId infoNode_ = 0;
    std::string text_;
};

} // namespace

std::string writeSgf(const GameRecord& record) {
    return SgfWriter(record).write();
}

} // namespace flipside
