#include "model/records/formats.h"

#include "model/base/ascii.h"
#include "model/base/text.h"
#include "model/records/ggf/ggf.h"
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

void readText(std::string_view text, const Game& assumed, const GameSink& sink) {
    PropertyScanner scanner(text);
    const bool hasTree = scanner.findGame();
    // Either format may quote the other in a comment, so the one that starts first counts.
    const std::size_t firstTag =
        findPgnTag(text.substr(0, hasTree ? text.find('\n', scanner.offset()) : text.size()));
    if (firstTag < scanner.offset()) {
        // What stands above the first tag is usually a title, but may be a game without tags.
        bool goesOn = true;
        readTranscripts(text.substr(0, firstTag), assumed,
                        [&](ReadGame&& game, std::size_t offset) {
                            goesOn = game.record.moves.empty() || sink(std::move(game), offset);
                            return goesOn;
                        });
        if (goesOn) {
            readPgn(text, sink);
        }
    } else if (hasTree) {
        readBracketedGames(text, sink);
    } else {
        readTranscripts(text, assumed, sink);
    }
}

/// Turns offsets into lines. They come nearly in order, so the text is walked only once.
class LineFinder {
public:
    explicit LineFinder(std::string_view text) : text_(text) {}

    int lineAt(std::size_t offset) {
        offset = std::min(offset, text_.size() - 1);
        const auto breaks =
            std::ranges::count(text_.substr(std::min(offset, offset_),
                                            std::max(offset, offset_) - std::min(offset, offset_)),
                               '\n');
        line_ += static_cast<int>(offset > offset_ ? breaks : -breaks);
        offset_ = offset;
        return line_;
    }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    int line_ = 1;
};

} // namespace

std::optional<Problem> readGames(std::string_view bytes, const ReadOptions& options,
                                 const ProgressSink& sink) {
    if (bytes.size() > record_limits::fileBytes) {
        return Problem{Fault::FileTooLarge};
    }
    const bool isBinary = isWthor(bytes);
    const std::string text = isBinary ? std::string() : decodeText(bytes);
    const auto length = static_cast<double>(isBinary ? bytes.size() : text.size());
    LineFinder lines(text);
    std::optional<Problem> problem;
    int games = 0;
    const GameSink counted = [&](ReadGame&& game, std::size_t offset) {
        if (++games > record_limits::gamesInFile) {
            problem = Problem{Fault::TooManyGames};
            return false;
        }
        if (game.problem && !isBinary) {
            game.problem->line = lines.lineAt(game.problem->offset);
        }
        return sink(std::move(game), static_cast<double>(offset) / length);
    };

    if (isBinary) {
        if (auto damage = readWthor(bytes, options.names, counted)) {
            return damage;
        }
    } else if (!looksBinary(text)) {
        readText(text, *options.assumedGame, counted);
    }
    return games == 0 ? Problem{Fault::NoGame} : problem;
}

bool WrittenFormat::wouldLoseMovesOrNotes(const GameRecord& record) const {
    const auto isWorthKeeping = [](const auto& note) {
        return !note.second.comment.empty() || note.second.appraisal;
    };
    return !keepsVariations &&
           (!record.branches.empty() || std::ranges::any_of(record.notes, isWorthKeeping));
}

std::span<const WrittenFormat> writtenFormats() {
    static const std::array<WrittenFormat, 4> formats{
        {{"sgf", writeSgf, true}, {"ggf", writeGgf}, {"pgn", writePgn}, {"txt", writeTranscript}}};
    return formats;
}

const WrittenFormat* findWrittenFormat(std::string_view ending) {
    const auto formats = writtenFormats();
    const auto found = std::ranges::find_if(formats, [&](const WrittenFormat& format) {
        return ascii::equalIgnoringCase(format.ending, ending);
    });
    return found == formats.end() ? nullptr : &*found;
}

} // namespace flipside
