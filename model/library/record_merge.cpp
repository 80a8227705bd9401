#include "model/library/record_merge.h"

#include "model/records/session_record.h"

#include <algorithm>

namespace flipside {
namespace {

void mergeNotes(Annotation& note, const Annotation& other) {
    // A comment that has only been added to is not kept twice.
    if (other.comment.find(note.comment) != std::string::npos) {
        note.comment = other.comment;
    } else if (note.comment.find(other.comment) == std::string::npos) {
        note.comment += '\n' + other.comment;
    }
    for (const Property& property : other.properties) {
        if (!isProgressProperty(property.key) &&
            std::ranges::count(note.properties, property.key, &Property::key) == 0) {
            note.properties.push_back(property);
        }
    }
    note.isDealt = note.isDealt || other.isDealt;
    if (!note.appraisal) {
        note.appraisal = other.appraisal;
    }
}

} // namespace

bool holdsMainLineOf(const GameRecord& record, const GameRecord& other) {
    if (record.game != other.game || record.start()->board() != other.start()->board()) {
        return false;
    }
    GameTree tree = treeOf(record);
    const int size = tree.size();
    NodeId node = GameTree::root;
    for (const Move move : other.mainLine()) {
        node = tree.child(node, move);
    }
    return tree.size() == size;
}

GameRecord merged(const GameRecord& record, const GameRecord& other) {
    GameTree tree = treeOf(record);
    const GameTree more = treeOf(other);
    std::vector<NodeId> inTree{GameTree::root};
    for (NodeId node = 0; node < more.size(); ++node) {
        if (more[node].parent) {
            inTree.push_back(tree.child(inTree[*more[node].parent], more[node].move));
        }
        mergeNotes(tree.annotation(inTree[node]), more[node].annotation);
    }
    return recordOf(*record.game, tree, record.info);
}

} // namespace flipside
