#include "model/records/text_formats.h"

#include "model/base/ascii.h"
#include "model/base/text.h"
#include "model/records/ggf/ggf.h"
#include "model/records/json/json.h"
#include "model/records/json/near_json.h"
#include "model/records/pgn/pgn.h"
#include "model/records/sgf/sgf.h"
#include "model/records/transcript/transcript.h"

namespace flipside {

namespace {

/// Text between games is skipped, unless it is more of the game before, or a game in PGN.
std::optional<Problem> strayMovesAfter(PropertyScanner scanner) {
    scanner.peek();
    const std::size_t start = scanner.offset();
    const std::string_view rest = scanner.rest();
    scanner.findGame();
    const std::string_view gap = rest.substr(0, scanner.offset() - start);
    const std::size_t move = gap.find_first_not_of(";() \n");
    const bool goesOn =
        move != std::string_view::npos && ascii::isAnyOf(gap.substr(move, 2), {"B[", "W["});
    const std::size_t at = goesOn ? move : findPgnTag(gap);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    return Problem{Fault::UnexpectedText, excerpt(gap.substr(at)), start + at};
}

/// Each game is taken for SGF or GGF by itself, since files get joined.
void readBracketedGames(std::string_view text, const GameSink& sink) {
    for (PropertyScanner scanner(text); scanner.findGame();) {
        PropertyNode root = scanner.readNode();
        ReadGame game =
            isGgf(root) ? readGgfGame(scanner, root) : readSgfGame(scanner, std::move(root));
        if (const auto stray = game.problem ? std::nullopt : strayMovesAfter(scanner)) {
            game.problem = std::make_shared<Problem>(*stray);
        }
        if (!sink(std::move(game), scanner.offset())) {
            return;
        }
    }
}

/// What stands round the games of another format is usually a title, but may be a game too.
/// Returns false if the sink has had enough.
bool readTextRoundGames(std::string_view text, std::size_t start, std::size_t end,
                        const Game& assumed, const GameSink& sink) {
    const std::string_view part = text.substr(start, end - start);
    bool goesOn = true;
    if (std::ranges::any_of(part, ascii::isDigit)) {
        readTranscripts(part, assumed, [&](ReadGame&& game, std::size_t offset) {
            if (game.problem) {
                game.problem->offset += start;
            }
            goesOn = game.record.moves.empty() || sink(std::move(game), start + offset);
            return goesOn;
        });
    }
    return goesOn;
}

/// Returns false if the JSON is sound but holds no game.
bool readJsonText(std::string_view text, const Game& assumed, const GameSink& sink) {
    NearJsonMender mender(text, assumed, sink);
    const GameSink toMender = [&](ReadGame&& game, std::size_t offset) {
        return mender.take(std::move(game), offset);
    };
    const bool hasGames = readJson(text, toMender, [&](std::size_t start, std::size_t end) {
        return readTextRoundGames(text, start, end, assumed, toMender);
    });
    mender.finish();
    return hasGames;
}

} // namespace

void readText(std::string_view text, const Game& assumed, const GameSink& sink) {
    PropertyScanner scanner(text);
    const bool hasTree = scanner.findGame();
    // Any format may quote another in a comment, so the one that starts first counts.
    const std::size_t firstTag =
        findPgnTag(text.substr(0, hasTree ? text.find('\n', scanner.offset()) : text.size()));
    if (findJsonGames(text) < std::min(firstTag, scanner.offset()) &&
        readJsonText(text, assumed, sink)) {
        return;
    }
    if (firstTag < scanner.offset()) {
        if (readTextRoundGames(text, 0, firstTag, assumed, sink)) {
            readPgn(text, sink);
        }
    } else if (hasTree) {
        readBracketedGames(text, sink);
    } else {
        readTranscripts(text, assumed, sink);
    }
}

} // namespace flipside
