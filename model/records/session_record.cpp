#include "model/records/session_record.h"

#include "model/base/ascii.h"
#include "model/records/notation.h"

namespace flipside {
namespace {

constexpr auto seatsKey = "FSS";
constexpr auto cursorKey = "FSC";
/// On a child that Redo takes although it is not the first.
constexpr auto visitedKey = "FSR";
constexpr auto heldKey = "FSH";
constexpr auto openedKey = "FSO";
constexpr auto helpedKey = "FSU";
constexpr auto countedKey = "FSN";
constexpr auto clockKey = "FSK";
constexpr auto readingKey = "FSL";
constexpr auto usedKey = "FSE";
constexpr auto forfeitKey = "FSF";
constexpr auto coachKey = "FSM";
/// The coach has not let the move on the board pass, and is asked again.
constexpr auto questionKey = "FSQ";
/// The player has given the names. A session leaves it among the properties of the root.
constexpr auto namedKey = "FSW";
constexpr auto personId = "human";

const Property* rootProperty(const GameRecord& record, std::string_view key) {
    if (!record.notes.contains(0)) {
        return nullptr;
    }
    const std::vector<Property>& properties = record.notes.at(0).properties;
    const auto found = std::ranges::find(properties, key, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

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

void putTimes(GameTree& tree, NodeId node, const char* key, const std::vector<Duration>& times) {
    Property& property = tree.annotation(node).properties.emplace_back(Property{key});
    for (const Duration time : times) {
        property.values.push_back(std::to_string(time.count()));
    }
}

/// Empty unless there are so many, and all are sound.
std::vector<Duration> takeTimes(GameTree& tree, NodeId node, const char* key, std::size_t count) {
    std::vector<Duration> times;
    for (const auto& text : takeProperty(tree, node, key).value_or(std::vector<std::string>())) {
        times.emplace_back(ascii::toNumber<int>(text).value_or(-1));
    }
    if (times.size() != count || std::ranges::min(times) < Duration::zero()) {
        times.clear();
    }
    return times;
}

void putClock(GameTree& tree, const GameClock& clock) {
    putTimes(tree, GameTree::root, clockKey, {clock.perGame, clock.increment});
    putTimes(tree, clock.thinkingAt, usedKey, {clock.used});
    for (const auto& [node, times] : clock.readings) {
        putTimes(tree, node, readingKey, {times.black, times.white});
    }
}

std::optional<GameClock> takeClock(GameTree& tree) {
    GameClock clock;
    for (NodeId node = 0; node < tree.size(); ++node) {
        if (const auto times = takeTimes(tree, node, readingKey, 2); !times.empty()) {
            clock.readings[node] = {times[0], times[1]};
        }
        if (const auto used = takeTimes(tree, node, usedKey, 1); !used.empty()) {
            clock.spend(node, used[0]);
        }
    }
    const auto control = takeTimes(tree, GameTree::root, clockKey, 2);
    if (control.empty()) {
        return std::nullopt;
    }
    clock.perGame = control[0];
    clock.increment = control[1];
    return clock;
}

std::optional<Forfeiture> takeForfeit(GameTree& tree) {
    std::optional<Forfeiture> forfeit;
    for (NodeId node = 0; node < tree.size(); ++node) {
        const auto values = takeProperty(tree, node, forfeitKey);
        if (const auto loser =
                values && !values->empty() ? readSide(values->front()) : std::nullopt) {
            forfeit = {*loser, values->back() == "time", node};
        }
    }
    return forfeit;
}

Coaching takeCoaching(GameTree& tree) {
    const auto values = takeProperty(tree, GameTree::root, coachKey);
    for (std::size_t index = 0; index < coachingIds.size(); ++index) {
        if (values && !values->empty() && values->front() == coachingIds[index]) {
            return static_cast<Coaching>(index);
        }
    }
    return Coaching::Off;
}

} // namespace

GameRecord progressRecordOf(const Session& session, const GameInfo& info) {
    GameTree tree = session.tree();
    const auto mark = [&](NodeId node, const char* key, std::vector<std::string> values = {""}) {
        tree.annotation(node).properties.push_back({key, std::move(values)});
    };
    const auto seat = [&](Side side) {
        return session.seats()[side] ? session.seats()[side]->id : personId;
    };
    mark(GameTree::root, seatsKey, {seat(Side::Black), seat(Side::White)});
    for (const auto& [isSo, key] : {std::pair{session.isHeld(), heldKey},
                                    {session.isOpened(), openedKey},
                                    {session.isHelped(), helpedKey},
                                    {session.isCounted(), countedKey},
                                    {session.awaitsCoach() || session.isObjected(), questionKey}}) {
        if (isSo) {
            mark(GameTree::root, key);
        }
    }
    if (session.coaching() != Coaching::Off) {
        mark(GameTree::root, coachKey, {coachingIds[static_cast<std::size_t>(session.coaching())]});
    }
    if (session.clock()) {
        putClock(tree, *session.clock());
    }
    if (const auto& forfeit = session.forfeit()) {
        mark(forfeit->node, forfeitKey,
             {{sideLetter(forfeit->loser)}, forfeit->isOnTime ? "time" : "resigned"});
    }
    mark(session.cursor(), cursorKey);
    for (NodeId node = 0; node < tree.size(); ++node) {
        if (const auto next = tree.next(node); next && next != tree[node].children.front()) {
            mark(*next, visitedKey);
        }
    }
    GameRecord record = recordOf(session.game(), tree, info);
    if (session.info().players != PerSide<std::string>()) {
        fixNames(record);
    }
    return record;
}

bool isProgressRecord(const GameRecord& record) {
    return rootProperty(record, seatsKey) != nullptr;
}

bool isPlayedHere(const GameRecord& record) {
    return isProgressRecord(record) && !rootProperty(record, openedKey);
}

std::optional<Side> lonePersonIn(const GameRecord& record) {
    if (!isPlayedHere(record)) {
        return std::nullopt;
    }
    const std::vector<std::string>& seats = rootProperty(record, seatsKey)->values;
    if (seats.size() != 2 || std::ranges::count(seats, personId) != 1) {
        return std::nullopt;
    }
    return seats.front() == personId ? Side::Black : Side::White;
}

void fixNames(GameRecord& record) {
    if (isPlayedHere(record) && !rootProperty(record, namedKey)) {
        record.notes[0].properties.push_back({namedKey, {""}});
    }
}

bool isProgressProperty(std::string_view key) {
    return key.starts_with("FS") && key != namedKey;
}

Session sessionOf(const GameRecord& record, const FindPlayer& findPlayer) {
    GameTree tree = treeOf(record);
    const auto seatIds = takeProperty(tree, GameTree::root, seatsKey);
    const bool hasProgress = seatIds && seatIds->size() == 2;
    const bool isHeld = takeProperty(tree, GameTree::root, heldKey) || !hasProgress;
    const bool isOpened = takeProperty(tree, GameTree::root, openedKey) || !hasProgress;
    const bool isHelped = takeProperty(tree, GameTree::root, helpedKey).has_value();
    const bool isCounted = takeProperty(tree, GameTree::root, countedKey).has_value();
    const bool isQuestioned = takeProperty(tree, GameTree::root, questionKey).has_value();
    const Coaching coaching = takeCoaching(tree);
    const auto clock = takeClock(tree);
    const auto forfeit = takeForfeit(tree);
    NodeId cursor = tree.endOfMainLine();
    for (NodeId node = 0; node < tree.size(); ++node) {
        if (takeProperty(tree, node, cursorKey)) {
            cursor = node;
        }
        if (takeProperty(tree, node, visitedKey) && node != GameTree::root) {
            tree.remember(node);
        }
    }

    const auto seatFrom = [&](const std::string& id) {
        const auto player = findPlayer(id);
        return player && !player->isSurprise() ? player : std::nullopt;
    };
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
        info.result = {};
        info.players = rootProperty(record, namedKey) ? info.players : PerSide<std::string>();
    }
    session.setInfo(info);
    session.browse(cursor);
    session.setCoaching(coaching);
    if (isQuestioned) {
        session.askCoach();
    }
    if (isHelped) {
        session.markHelped();
    }
    if (forfeit) {
        session.setForfeit(*forfeit);
    }
    if (isCounted || (session.isFinished() && session.lonePerson())) {
        session.markCounted();
    }
    // A clock waits until the player is ready.
    if (clock) {
        session.setClock(*clock);
    } else if (!isHeld) {
        session.playOn();
    }
    return session;
}

} // namespace flipside
