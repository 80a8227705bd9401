#include "model/base/ascii.h"
#include "model/records/ggf/ggf.h"
#include "model/records/ggf/ggf_values.h"
#include "model/records/notation.h"
#include "model/records/tags.h"
#include "model/records/transcript/board_string.h"

#include <cmath>

namespace flipside {
namespace {

constexpr int octagonSize = 88;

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

std::vector<Tag> ggfTags(const PropertyNode& node, const Timestamp& stamp) {
    std::vector<Tag> tags;
    for (const auto& [key, name] : {std::pair{"PC", tag_names::site},
                                    {"RB", tag_names::blackElo},
                                    {"RW", tag_names::whiteElo},
                                    {"TB", tag_names::blackClock},
                                    {"TW", tag_names::whiteClock},
                                    {"KB", tag_names::blackBid},
                                    {"KW", tag_names::whiteBid},
                                    {"KM", tag_names::komi}}) {
        addTag(tags, name, node.text(key));
    }
    addTag(tags, tag_names::time, stamp.time);
    addTag(tags, tag_names::timeZone, stamp.time.empty() ? "" : stamp.rest);
    const std::string control = timeControlOf(node.text("TI"));
    addTag(tags, tag_names::timeControl, control);
    addTag(tags, tag_names::clock, ggfClockOf(control) == node.text("TI") ? "" : node.text("TI"));
    addTag(tags, tag_names::gameType, ascii::toNumber<int>(node.text("TY")) ? "" : node.text("TY"));
    return tags;
}

GameInfo ggfInfo(const PropertyNode& node) {
    const auto name = [&](std::string_view key) {
        return node.text(key).empty() || node.text(key) == "?" ? std::string()
                                                               : node.find(key)->value();
    };
    const Timestamp stamp = readTimestamp(node.text("DT"));
    return {{name("PB"), name("PW")},
            name("PC"),
            stamp.date,
            readGgfResult(node.text("RE")),
            ggfTags(node, stamp)};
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
    const int size = ggfBoardSize(node.find("BO") ? node.text("BO") : type);
    if (!findGame(family, std::nullopt)) {
        return refuse(Fault::OtherGame, name);
    }
    if (type.find_first_of("aA") != std::string_view::npos) {
        return refuse(Fault::AntiReversi, {});
    }
    if (size == octagonSize || ggfBoardSize(type) == octagonSize) {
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

} // namespace

ReadGame readGgfGame(PropertyScanner& scanner, const PropertyNode& node) {
    return ggfGameIn(node, readGgfEnd(scanner, node));
}

} // namespace flipside
