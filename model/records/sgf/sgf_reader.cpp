#include "model/base/ascii.h"
#include "model/records/notation.h"
#include "model/records/property_scanner.h"
#include "model/records/sgf/sgf.h"
#include "model/records/sgf/sgf_info.h"
#include "model/records/sgf/sgf_notes.h"
#include "model/records/tags.h"
#include "model/session/sgf_points.h"

#include <utility>
#include <variant>

namespace flipside {
namespace {

std::optional<Piece> pieceSetUpBy(std::string_view key) {
    if (key == "AB") {
        return Piece::Black;
    }
    if (key == "AW") {
        return Piece::White;
    }
    if (key == "FSG") {
        return Piece::Grey;
    }
    return key == "AE" ? std::optional(Piece::Empty) : std::nullopt;
}

bool isSetUp(const Property& property) {
    return pieceSetUpBy(property.key) || property.key == "PL" || property.key == "FST";
}

/// A square, or a rectangle between two corners. False if it is not on the board.
bool fillArea(Board& board, std::string_view area, Piece piece) {
    const std::size_t colon = area.find(':');
    const auto from = readSgfMove(area.substr(0, colon));
    const auto to = colon == std::string_view::npos ? from : readSgfMove(area.substr(colon + 1));
    if (!from || !to || !board.contains(from->square()) || !board.contains(to->square())) {
        return area.empty();
    }
    const auto [left, right] = std::minmax({from->square().column, to->square().column});
    const auto [top, bottom] = std::minmax({from->square().row, to->square().row});
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            board[{column, row}] = piece;
        }
    }
    return true;
}

std::variant<const Game*, Problem> gameIn(const PropertyNode& root) {
    const std::string_view name = root.text("GM");
    std::string_view size = root.text("SZ");
    // A size may be given as columns and rows.
    if (const std::size_t colon = size.find(':'); size.substr(0, colon) == size.substr(colon + 1)) {
        size = size.substr(0, colon);
    }
    const std::string_view family = familyNamed(name);
    if (ascii::toNumber<int>(root.text("FSV")) > sgfVersion) {
        return Problem{Fault::NewerVersion, std::string(root.text("FSV"))};
    }
    if (const auto fault = variantFault(root.text("RU"))) {
        return Problem{*fault};
    }
    const Game* usual = findGame(family, std::nullopt);
    if (!usual) {
        const std::map<std::string_view, std::string> known{{"1", "Go"},     {"3", "Chess"},
                                                            {"4", "Gomoku"}, {"6", "Backgammon"},
                                                            {"11", "Hex"},   {"18", "Amazons"}};
        return Problem{Fault::OtherGame, known.contains(name)
                                             ? known.at(name)
                                             : std::string("GM[").append(name).append("]")};
    }
    const Game* sized =
        size.empty() ? usual : findGame(family, ascii::toNumber<int>(size).value_or(0));
    if (!sized) {
        return Problem{Fault::OtherBoardSize, std::string(size)};
    }
    return sized;
}

/// Reads the tree that starts at the scanner, with no recursion however deep it goes.
class SgfTree {
public:
    SgfTree(PropertyScanner& scanner, PropertyNode root)
        : scanner_(scanner), root_(std::move(root)) {}

    ReadGame read() {
        absorbOpeningNodes();
        const auto game = gameIn(root_);
        if (const auto* problem = std::get_if<Problem>(&game)) {
            return refuse(problem->fault, problem->text);
        }
        const auto start = startOf(*std::get<const Game*>(game));
        if (!start) {
            return refuse(Fault::BadBoard, badArea_);
        }

        RecordBuilder builder(*std::get<const Game*>(game), start);
        takeGameInfo(root_, builder.info());
        std::erase_if(root_.properties, isSetUp);
        // Edax puts the first move in the root. What else is there belongs to the start.
        builder.annotate(annotationIn(root_));
        playMovesIn(root_, builder);
        readRest(builder);
        ReadGame read = std::move(builder).finish();
        applyTags(read);
        return read;
    }

private:
    static bool isMove(const Property& property) {
        return property.key == "B" || property.key == "W" || property.key == "FSP";
    }

    /// The writer makes these afresh, and anywhere but in the root they would mislead a reader.
    static bool describesTheFile(const Property& property) {
        return ascii::isAnyOf(property.key, {"FF", "GM", "SZ", "CA", "AP", "FSV"});
    }

    /// Some programs set the board up in a node of its own, before the first move.
    void absorbOpeningNodes() {
        for (bool hasMove = std::ranges::any_of(root_.properties, isMove);
             !hasMove && !root_.fault && scanner_.peek() == ';';) {
            const std::size_t before = scanner_.offset();
            scanner_.skip();
            PropertyNode node = scanner_.readNode();
            hasMove = std::ranges::any_of(node.properties, isMove);
            if (hasMove) {
                scanner_.moveTo(before);
            } else {
                std::ranges::move(node.properties, std::back_inserter(root_.properties));
                root_.fault = node.fault;
            }
        }
    }

    ReadGame refuse(Fault fault, std::string_view text) {
        RecordBuilder skipped(defaultGame());
        skipped.fail(fault, text, root_.offset);
        takeGameInfo(root_, skipped.info());
        readRest(skipped);
        return ReadGame::refused(skipped.info(), fault, text, root_.offset);
    }

    /// Pieces that are listed make the whole start: they are not added to the usual one.
    std::optional<Board> startOf(const Game& game) {
        Board board = game.start()->board();
        if (std::ranges::any_of(root_.properties, [](const Property& one) {
                return pieceSetUpBy(one.key).value_or(Piece::Empty) != Piece::Empty;
            })) {
            board.pieces = {};
        }
        for (const PlacedProperty& property : root_.properties) {
            const auto piece = pieceSetUpBy(property.key);
            for (const std::string& area : property.values) {
                if (piece && !fillArea(board, area, *piece)) {
                    badArea_ = area;
                    return std::nullopt;
                }
            }
        }
        board.token = readSide(root_.text("FST"));
        board.sideToMove =
            readSide(root_.text("PL"))
                .value_or(board == game.start()->board() ? Side::Black : firstMover());
        return game.allows(board) ? std::optional(board) : std::nullopt;
    }

    Side firstMover() const {
        PropertyScanner ahead = scanner_;
        while (ahead.peek() == '(' || ahead.peek() == ';') {
            ahead.skip();
        }
        const bool rootHasMove = std::ranges::any_of(root_.properties, isMove);
        return (rootHasMove ? root_ : ahead.readNode()).find("W") ? Side::White : Side::Black;
    }

    static Annotation annotationIn(const PropertyNode& node) {
        Annotation note;
        for (const Property& property : node.properties) {
            if (!isMove(property) && !isSetUp(property) && !describesTheFile(property)) {
                absorb(note, property);
            }
        }
        return note;
    }

    static void playMovesIn(const PropertyNode& node, RecordBuilder& builder) {
        for (const PlacedProperty& property : node.properties) {
            if (pieceSetUpBy(property.key)) {
                builder.fail(Fault::SetUpInMidGame, property.key, property.offset);
            }
            if (const auto fault =
                    property.key == "RU" ? variantFault(property.value()) : std::nullopt) {
                builder.fail(*fault, {}, property.offset);
            }
            for (const std::string& value : property.values) {
                if (isMove(property)) {
                    builder.play(readSgfMove(value), value, property.offset,
                                 readSide(property.key));
                }
            }
        }
    }

    /// What a variation says before its first move is about that variation, so it joins that move.
    void annotate(const PropertyNode& node, RecordBuilder& builder) {
        if (!heading_) {
            builder.annotate(annotationIn(node));
            return;
        }
        heading_->append(annotationIn(node));
        if (std::ranges::any_of(node.properties, isMove)) {
            endHeading(builder);
        }
    }

    void endHeading(RecordBuilder& builder) {
        if (heading_) {
            builder.annotate(*std::exchange(heading_, std::nullopt));
        }
    }

    void readRest(RecordBuilder& builder) {
        std::optional<Fault> fault = root_.fault;
        std::size_t lastOpening = scanner_.offset();
        bool isOnMainLine = true;
        while (!fault && scanner_.peek() != 0) {
            const std::size_t at = scanner_.offset();
            const char mark = scanner_.peek();
            const std::string_view here = scanner_.rest();
            scanner_.skip();
            if (mark != ';') {
                endHeading(builder);
            }
            if (mark == '(') {
                heading_.emplace();
                lastOpening = at;
                builder.beginVariation(RecordBuilder::Variation::GoesOn, at);
            } else if (mark == ')') {
                if (builder.openVariations() == 0) {
                    return;
                }
                builder.endVariation();
                isOnMainLine = false;
            } else if (mark == ';') {
                PropertyNode node = scanner_.readNode();
                // A new root: this game was never closed, and must not swallow the next.
                if (node.find("GM") && builder.openVariations() > 0) {
                    scanner_.moveTo(lastOpening);
                    break;
                }
                playMovesIn(node, builder);
                if (isOnMainLine) {
                    takeGameInfo(node, builder.info());
                }
                annotate(node, builder);
                fault = node.fault;
            } else {
                builder.fail(Fault::UnexpectedText, here, at);
                scanner_.moveTo(at + std::min(here.find_first_of("();"), here.size()));
            }
        }
        endHeading(builder);
        builder.fail(fault.value_or(Fault::CutShort), {}, scanner_.offset());
    }

    PropertyScanner& scanner_;
    PropertyNode root_;
    std::string badArea_;
    /// The notes of a variation that has had no move yet.
    std::optional<Annotation> heading_;
};

} // namespace

std::optional<Move> readSgfMove(std::string_view text) {
    text = ascii::trimmed(text);
    if (text.empty() || text == "tt") {
        return Move::pass();
    }
    if (const auto move = readMove(text)) {
        return move;
    }
    return readSgfSquare(text);
}

ReadGame readSgfGame(PropertyScanner& scanner, PropertyNode root) {
    return SgfTree(scanner, std::move(root)).read();
}

void readSgf(std::string_view text, const GameSink& sink) {
    for (PropertyScanner scanner(text); scanner.findGame();) {
        ReadGame game = readSgfGame(scanner, scanner.readNode());
        if (!sink(std::move(game), scanner.offset())) {
            return;
        }
    }
}

} // namespace flipside
