#include "model/records/session_record.h"

namespace flipside {
namespace {

constexpr auto seatsKey = "FSS";
constexpr auto cursorKey = "FSC";
/// On a child that Redo takes although it is not the first.
constexpr auto visitedKey = "FSR";
constexpr auto heldKey = "FSH";
constexpr auto openedKey = "FSO";

std::optional<std::vector<std::string>> takeProperty(GameTree& tree, NodeId node,
                                                     std::string_view key) {
    auto& properties = tree.annotation(node).properties;
    const auto found = std::ranges::find(properties, key, &Property::key);
    if (found == properties.end()) {
        return std::nullopt;
    }
    auto values = found->values;
    std::erase_if(properties, [&](const Property& property) { return property.key == key; });
    return values;
}

std::optional<Opponent> seatFrom(const std::string& id) {
    const auto opponent = findOpponent(id);
    return opponent == Opponent::Surprise ? std::nullopt : opponent;
}

} // namespace

GameRecord progressRecordOf(const Session& session, const GameInfo& info) {
    GameTree tree = session.tree();
    const auto mark = [&](NodeId node, const char* key, std::vector<std::string> values = {""}) {
        tree.annotation(node).properties.push_back({key, std::move(values)});
    };
    const auto seat = [&](Side side) {
        return session.seats()[side] ? idOf(*session.seats()[side]) : "human";
    };
    mark(GameTree::root, seatsKey, {seat(Side::Black), seat(Side::White)});
    if (session.isHeld()) {
        mark(GameTree::root, heldKey);
    }
    if (session.isOpened()) {
        mark(GameTree::root, openedKey);
    }
    mark(session.cursor(), cursorKey);
    for (NodeId node = 0; node < tree.size(); ++node) {
        if (const auto next = tree.next(node); next && next != tree[node].children.front()) {
            mark(*next, visitedKey);
        }
    }
    return recordOf(session.game(), tree, info);
}

Session sessionOf(const GameRecord& record) {
    GameTree tree = treeOf(record);
    const auto seatIds = takeProperty(tree, GameTree::root, seatsKey);
    const bool hasProgress = seatIds && seatIds->size() == 2;
    const bool isHeld = takeProperty(tree, GameTree::root, heldKey) || !hasProgress;
    const bool isOpened = takeProperty(tree, GameTree::root, openedKey) || !hasProgress;
    NodeId cursor = tree.endOfMainLine();
    for (NodeId node = 0; node < tree.size(); ++node) {
        if (takeProperty(tree, node, cursorKey)) {
            cursor = node;
        }
        if (takeProperty(tree, node, visitedKey) && node != GameTree::root) {
            tree.remember(node);
        }
    }

    Session session(*record.game,
                    hasProgress ? Seats{seatFrom(seatIds->front()), seatFrom(seatIds->back())}
                                : Seats{},
                    std::move(tree));
    GameInfo info = record.info;
    if (isOpened) {
        session.markOpened();
    }
    // The names and the result of a game in play follow from its seats and its board.
    else {
        info = {.event = info.event, .date = info.date};
    }
    session.setInfo(info);
    session.browse(cursor);
    if (!isHeld) {
        session.playOn();
    }
    return session;
}

} // namespace flipside
