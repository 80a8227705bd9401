#include "model/records/formats.h"

#include "model/base/ascii.h"
#include "model/base/text.h"
#include "model/records/ggf/ggf.h"
#include "model/records/pgn/pgn.h"
#include "model/records/sgf/sgf.h"
#include "model/records/sgf/sgf_charsets.h"
#include "model/records/text_formats.h"
#include "model/records/transcript/transcript.h"

namespace flipside {
namespace {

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
    const DecodedText decoded = isBinary ? DecodedText() : decodeGames(bytes, options.charset);
    const std::string& text = decoded.text;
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
        if (auto damage = readWthor(bytes, options.names, counted, options.charset)) {
            return damage;
        }
    } else if (!looksBinary(text)) {
        if (decoded.doubt && options.onDoubt) {
            options.onDoubt(*decoded.doubt);
        }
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
