#include "model/records/ggf/ggf.h"

#include "model/base/ascii.h"
#include "model/records/notation.h"
#include "model/records/transcript/board_string.h"

#include <cmath>

namespace flipside {
namespace {

constexpr int octagonSize = 88;

int leadingNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    return ascii::toNumber<int>(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0);
}

/// Black's lead, perhaps followed by how the game ended: `:r` resignation, `:t` time, `:s`
/// agreement.
Result readGgfResult(std::string_view text) {
    const std::string_view number = text.substr(0, text.find(':'));
    const auto lead = ascii::toNumber<double>(number.substr(number.starts_with('+') ? 1 : 0));
    // Edax writes -127 for a game that is not over.
    if (!lead || std::isnan(*lead) || std::abs(*lead) > Board::maxSize * Board::maxSize) {
        return {};
    }
    if (*lead == 0 || (!text.ends_with(":r") && !text.ends_with(":t"))) {
        return Result::fromLead(*lead);
    }
    return Result::win(*lead > 0 ? Side::Black : Side::White,
                       text.back() == 'r' ? Result::Manner::Resignation : Result::Manner::Time);
}

std::string ggfResult(const GameRecord& record) {
    const Result result = resultOf(record);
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

GameInfo ggfInfo(const PropertyNode& node) {
    const auto name = [&](std::string_view key) {
        return node.text(key).empty() || node.text(key) == "?" ? std::string()
                                                               : node.find(key)->value();
    };
    return {{name("PB"), name("PW")},
            name("PC"),
            readDate(node.text("DT")),
            readGgfResult(node.text("RE"))};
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
    return std::move(builder).finish();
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

bool isGgf(const PropertyNode& root) {
    if (root.find("FF") || root.find("SZ")) {
        return false;
    }
    return root.find("BO") || root.find("TY") || (root.find("B") && root.find("W"));
}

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
        text += propertyText({key, {onOneLine(value)}});
    };
    const Board start = record.start()->board();
    std::string squares = std::to_string(start.size);
    for (const Square square : start.squares()) {
        squares += square.column == 0 ? " " : "";
        squares += start[square] == Piece::Black ? '*' : letterOf(start[square]);
    }
    put("GM", std::string(record.game->facts().family));
    put("PC", record.info.event);
    put("DT", record.info.date);
    put("PB", record.info.players.black);
    put("PW", record.info.players.white);
    put("RE", ggfResult(record));
    put("TI", "0");
    put("TY", std::to_string(start.size));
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
