#include "model/records/ggf/ggf.h"

#include "model/base/ascii.h"
#include "model/records/notation.h"
#include "model/records/tags.h"
#include "model/records/transcript/board_string.h"

#include <cmath>

namespace flipside {
namespace {

constexpr int octagonSize = 88;
constexpr int secondsInMinute = 60;

/// Tags for what only GGF has.
constexpr std::string_view clockTag = "Clock";
constexpr std::string_view blackClockTag = "BlackClock";
constexpr std::string_view whiteClockTag = "WhiteClock";
constexpr std::string_view typeTag = "GameType";
constexpr std::string_view blackBidTag = "BlackKomiBid";
constexpr std::string_view whiteBidTag = "WhiteKomiBid";

int leadingNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    return ascii::toNumber<int>(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0);
}

/// Black's lead, perhaps followed by how the game ended: `:r` resignation, `:t` time, `:s`
/// agreement.
Result readGgfResult(std::string_view text) {
    const std::string_view number = text.substr(0, text.find(':'));
    const auto lead = ascii::toNumber<double>(number.substr(number.starts_with('+') ? 1 : 0));
    if (!lead || std::isnan(*lead) || *lead == ggfNoResult ||
        std::abs(*lead) > Board::maxSize * Board::maxSize) {
        return {};
    }
    if (*lead == 0 || (!text.ends_with(":r") && !text.ends_with(":t"))) {
        return Result::fromLead(*lead);
    }
    return Result::win(*lead > 0 ? Side::Black : Side::White,
                       text.back() == 'r' ? Result::Manner::Resignation : Result::Manner::Time);
}

std::string ggfResult(const GameRecord& record) {
    const Result result = tournamentResultOf(record, *record.end());
    const char sign = result.winner() == Side::Black ? '+' : '-';
    const std::string allSquares = std::to_string(record.game->size() * record.game->size());
    switch (result.manner()) {
    case Result::Manner::Count:
        return result.winner() ? sign + result.sgf().substr(2) : "0";
    case Result::Manner::Resignation:
        return sign + allSquares + ":r";
    case Result::Manner::Time:
        return sign + allSquares + ":t";
    default:
        return "?";
    }
}

/// From "05:00" or "1:00:00". Zero for anything else.
int ggfSeconds(std::string_view text) {
    int seconds = 0;
    for (int part = 0; part < 3 && !text.empty(); ++part) {
        const std::string_view digits = text.substr(0, text.find(':'));
        const auto number = ascii::toNumber<std::uint16_t>(digits);
        if (!number) {
            return 0;
        }
        seconds = seconds * secondsInMinute + *number;
        text.remove_prefix(std::min(digits.size() + 1, text.size()));
    }
    return text.empty() ? seconds : 0;
}

/// A clock is main time, increment and extension, with slashes between them.
std::string timeControlOf(std::string_view clock) {
    const std::size_t slash = std::min(clock.find('/'), clock.size());
    const std::string_view more = clock.substr(std::min(slash + 1, clock.size()));
    const int main = ggfSeconds(clock.substr(0, slash));
    const int increment = ggfSeconds(more.substr(0, more.find('/')));
    std::string control = main == 0 ? "" : std::to_string(main);
    return main == 0 || increment == 0 ? control : control + '+' + std::to_string(increment);
}

/// "0", which is no clock, unless the time control is seconds and perhaps an increment.
std::string ggfClockOf(std::string_view control) {
    const auto spell = [](unsigned seconds) {
        const auto twoDigits = [](unsigned part) {
            return (part < 10 ? "0" : "") + std::to_string(part);
        };
        return twoDigits(seconds / secondsInMinute) + ':' + twoDigits(seconds % secondsInMinute);
    };
    const std::size_t plus = control.find('+');
    const auto main = ascii::toNumber<unsigned>(control.substr(0, plus));
    const auto increment = plus == std::string_view::npos
                               ? 0U
                               : ascii::toNumber<unsigned>(control.substr(plus + 1)).value_or(0);
    if (!main || *main == 0) {
        return "0";
    }
    return increment == 0 ? spell(*main) : spell(*main) + '/' + spell(increment);
}

std::vector<Tag> ggfTags(const PropertyNode& node, const Moment& moment) {
    std::vector<Tag> tags;
    for (const auto& [key, name] : {std::pair{"PC", tag_names::site},
                                    {"RB", tag_names::blackElo},
                                    {"RW", tag_names::whiteElo},
                                    {"TB", blackClockTag},
                                    {"TW", whiteClockTag},
                                    {"KB", blackBidTag},
                                    {"KW", whiteBidTag},
                                    {"KM", tag_names::komi}}) {
        addTag(tags, name, node.text(key));
    }
    addTag(tags, tag_names::time, moment.time);
    addTag(tags, tag_names::timeZone, moment.time.empty() ? "" : moment.rest);
    const std::string control = timeControlOf(node.text("TI"));
    addTag(tags, tag_names::timeControl, control);
    addTag(tags, clockTag, ggfClockOf(control) == node.text("TI") ? "" : node.text("TI"));
    addTag(tags, typeTag, ascii::toNumber<int>(node.text("TY")) ? "" : node.text("TY"));
    return tags;
}

GameInfo ggfInfo(const PropertyNode& node) {
    const auto name = [&](std::string_view key) {
        return node.text(key).empty() || node.text(key) == "?" ? std::string()
                                                               : node.find(key)->value();
    };
    const Moment moment = readMoment(node.text("DT"));
    return {{name("PB"), name("PW")},
            name("PC"),
            moment.date,
            readGgfResult(node.text("RE")),
            ggfTags(node, moment)};
}

/// `8 <squares> <side>`.
std::optional<Board> readGgfBoard(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of("0123456789"), text.size()));
    const auto side = text.empty() ? std::nullopt : readSide(text.substr(text.size() - 1));
    return side ? readSquares(text.substr(0, text.size() - 1), *side) : std::nullopt;
}

ReadGame ggfGameIn(const PropertyNode& node, const std::optional<Problem>& syntax) {
    const auto refuse = [&](Fault fault, std::string_view text) {
        return ReadGame::refused(ggfInfo(node), fault, text, node.offset);
    };
    const std::string_view name = node.text("GM");
    const std::string_view family = familyNamed(name);
    const std::string_view type = node.text("TY");
    const int size = leadingNumber(node.find("BO") ? node.text("BO") : type);
    if (!findGame(family, std::nullopt)) {
        return refuse(Fault::OtherGame, name);
    }
    if (type.find_first_of("aA") != std::string_view::npos) {
        return refuse(Fault::AntiReversi, {});
    }
    if (size == octagonSize || leadingNumber(type) == octagonSize) {
        return refuse(Fault::OctagonalBoard, {});
    }
    const Game* game = findGame(family, size == 0 ? std::nullopt : std::optional(size));
    if (!game) {
        return refuse(Fault::OtherBoardSize, std::to_string(size));
    }

    std::optional<Board> start =
        node.find("BO") ? readGgfBoard(node.text("BO")) : game->start()->board();
    if (start) {
        start->token = readSide(node.text("FST"));
    }
    if (!start || !game->allows(*start)) {
        return refuse(Fault::BadBoard, node.text("BO"));
    }

    RecordBuilder builder(*game, start);
    builder.info() = ggfInfo(node);
    for (const PlacedProperty& property : node.properties) {
        if (property.key != "B" && property.key != "W") {
            continue;
        }
        for (const std::string_view value : property.values) {
            const std::string_view square = ascii::trimmed(value.substr(0, value.find('/')));
            builder.play(readMove(square), square, property.offset, readSide(property.key));
        }
    }
    if (syntax) {
        builder.fail(syntax->fault, syntax->text, syntax->offset);
    }
    ReadGame read = std::move(builder).finish();
    noteScoring(read);
    applyTags(read);
    return read;
}

/// Moves past the `;)` that ends a game, or says what is there instead.
std::optional<Problem> readGgfEnd(PropertyScanner& scanner, const PropertyNode& node) {
    if (scanner.peek() == ';') {
        scanner.skip();
    }
    const char next = scanner.peek();
    if (node.fault || next == 0 || next == '(') {
        return Problem{node.fault.value_or(Fault::CutShort), {}, scanner.offset()};
    }
    if (next != ')') {
        return Problem{Fault::UnexpectedText, std::string(scanner.rest().substr(0, 100)),
                       scanner.offset()};
    }
    scanner.skip();
    return std::nullopt;
}

/// GGF has no escapes, so a value can hold no bracket.
std::string ggfProperty(std::string_view key, std::string_view value) {
    std::string plain(value);
    std::ranges::replace_if(plain, [](unsigned char c) { return c < ' ' && c != '\t'; }, ' ');
    std::ranges::replace(plain, '[', '(');
    std::ranges::replace(plain, ']', ')');
    return std::string(key).append("[").append(plain).append("]");
}

std::string ggfDate(const GameInfo& info) {
    const Moment moment = readMoment(info.date);
    if (!isIsoDate(moment.date)) {
        return info.date;
    }
    std::string date = moment.date;
    std::ranges::replace(date, '-', '.');
    const std::string_view time =
        moment.time.empty() ? tagValue(info.tags, tag_names::time) : moment.time;
    const std::string_view zone =
        moment.time.empty() ? tagValue(info.tags, tag_names::timeZone) : moment.rest;
    if (!hasShape(date, "0000.00.00") || time.empty()) {
        return date;
    }
    return date.append("_").append(time).append(zone.empty() ? "" : ".").append(zone);
}

/// GGF has no property for the event, which has always gone into that for the place.
std::string ggfPlace(const GameInfo& info) {
    const std::string_view site = tagValue(info.tags, tag_names::site);
    if (site.empty() || site == ascii::trimmed(info.event)) {
        return info.event;
    }
    return (info.event.empty() ? "" : info.event + ", ").append(site);
}

/// From the place to the result. Other programs refuse a game with a property that GGF lacks.
std::string ggfHeading(const GameRecord& record) {
    const GameInfo& info = record.info;
    std::string text = ggfProperty("PC", ggfPlace(info)) + ggfProperty("DT", ggfDate(info)) +
                       ggfProperty("PB", info.players.black) +
                       ggfProperty("PW", info.players.white);
    const auto putTag = [&](std::string_view key, std::string_view name, bool isNumber = false) {
        const std::string_view value = tagValue(info.tags, name);
        const bool fits = isNumber ? readDecimal(value).has_value() : !value.empty();
        text += fits ? ggfProperty(key, value) : "";
        return fits;
    };
    putTag("RB", tag_names::blackElo, true);
    putTag("RW", tag_names::whiteElo, true);
    const bool hasOwnClocks = !tagValue(info.tags, blackClockTag).empty();
    if (!putTag("TI", clockTag) && !hasOwnClocks) {
        text += ggfProperty("TI", ggfClockOf(tagValue(info.tags, tag_names::timeControl)));
    }
    putTag("TB", blackClockTag);
    putTag("TW", whiteClockTag);
    const std::string_view type = tagValue(info.tags, typeTag);
    const bool isTypeTrue = leadingNumber(type) == record.game->size() &&
                            type.find_first_not_of("0123456789bkrsw") == std::string_view::npos;
    text += ggfProperty("TY", isTypeTrue ? std::string(type) : std::to_string(record.game->size()));
    putTag("KB", blackBidTag);
    putTag("KW", whiteBidTag);
    putTag("KM", tag_names::komi, true);
    // After the type, as on GGS. That also tells this from what release 1 wrote, with escapes.
    return text + ggfProperty("RE", ggfResult(record));
}

} // namespace

ReadGame readGgfGame(PropertyScanner& scanner, const PropertyNode& node) {
    return ggfGameIn(node, readGgfEnd(scanner, node));
}

void readGgf(std::string_view text, const GameSink& sink) {
    for (PropertyScanner scanner(text); scanner.findGame();) {
        ReadGame game = readGgfGame(scanner, scanner.readNode());
        if (!sink(std::move(game), scanner.offset())) {
            return;
        }
    }
}

std::string writeGgf(const GameRecord& record) {
    std::string text = "(;";
    const auto put = [&](const std::string& key, const std::string& value) {
        text += ggfProperty(key, value);
    };
    const Board start = record.start()->board();
    std::string squares = std::to_string(start.size);
    for (const Square square : start.squares()) {
        squares += square.column == 0 ? " " : "";
        squares += start[square] == Piece::Black ? '*' : letterOf(start[square]);
    }
    put("GM", std::string(record.game->facts().family));
    text += ggfHeading(record);
    put("BO", squares + (start.sideToMove == Side::Black ? " *" : " O"));
    if (start.token) {
        put("FST", {sideLetter(*start.token)});
    }
    Side mover = start.sideToMove;
    for (const Move move : record.mainLine()) {
        put({sideLetter(std::exchange(mover, other(mover)))}, move.isPass() ? "PA" : nameOf(move));
    }
    return text + ";)\n";
}

} // namespace flipside
