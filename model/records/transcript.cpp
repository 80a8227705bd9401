#include "model/records/transcript.h"

#include "model/game/ascii.h"
#include "model/records/board_string.h"
#include "model/records/move_words.h"
#include "model/records/notation.h"
#include "model/records/table_columns.h"
#include "model/records/text.h"

namespace flipside {
namespace {

/// Nothing in loose text says where a game ends, so the rules decide: a line goes on with the game
/// before it if it plays further from there than from the start.
class TranscriptReader {
public:
    TranscriptReader(std::string_view text, const Game& assumed, const GameSink& sink)
        : lines_(text), assumed_(assumed), fresh_(assumed), sink_(sink) {}

    void read() {
        while (!lines_.atEnd() && !isStopped_) {
            offset_ = lines_.offset();
            const std::string_view raw = lines_.next();
            const std::string folded = foldToAscii(raw);
            const std::string_view line = ascii::trimmed(folded);
            if (line.empty() || line.starts_with('%') || line.starts_with("//")) {
                continue;
            }
            if (!readPosition(line) && !readNamedGame(line) && !readTableRow(raw)) {
                readLooseLine(line, raw);
            }
        }
        finishGame();
    }

private:
    void finishGame() {
        if (game_ && !isStopped_) {
            isStopped_ = !sink_(std::move(*game_).finish(), lines_.offset());
        }
        game_.reset();
    }

    void beginGame(const Game& game, const std::optional<Board>& start = {}) {
        finishGame();
        game_.emplace(game, start);
        gameLines_ = 0;
    }

    void play(const MoveRun& run) {
        for (const MoveWord& word : run.words) {
            game_->play(word.move, word.text, offset_);
        }
        ++gameLines_;
    }

    /// A board that is drawn over several lines, of which this is the first, as one line.
    std::string joinedRows(std::string_view line) {
        std::string letters = readBoardRow(line);
        const std::size_t width = letters.size();
        LineReader ahead = lines_;
        for (std::size_t rows = 1; rows < width; ++rows) {
            const std::string row =
                ahead.atEnd() ? std::string() : readBoardRow(foldToAscii(ahead.next()));
            if (row.size() != width) {
                return {};
            }
            letters += row;
        }
        if (width > 0) {
            lines_ = ahead;
        }
        return letters;
    }

    /// As Zebra writes it, on the next line: "Black", or "White to move".
    std::optional<Side> takeSideLine() {
        LineReader ahead = lines_;
        std::string_view line;
        while (line.empty() && !ahead.atEnd()) {
            line = ascii::trimmed(ahead.next());
        }
        const std::string_view word = line.substr(0, line.find_first_of(" \t;."));
        const bool isAlone = line.size() <= word.size() + 1 ||
                             ascii::trimmed(line.substr(word.size())).starts_with("to ");
        const auto side = isAlone && !ascii::toNumber<int>(word) ? readSide(word) : std::nullopt;
        if (side) {
            lines_ = ahead;
        }
        return side;
    }

    bool readPosition(std::string_view line) {
        const std::string drawn = joinedRows(line);
        auto position = readBoardLine(drawn.empty() ? line : drawn);
        if (!position) {
            return readMiscountedBoard(line);
        }
        const auto side = position->statesSide ? position->board.sideToMove : takeSideLine();
        position->board.sideToMove = side.value_or(Side::Black);
        const Game* game = gameFor(position->board);
        if (!game) {
            return refuse(Fault::BadBoard, line);
        }
        beginGame(*game, position->board);
        // OBF's answers ("G8:+18") are the moves that could be played, not a game.
        const std::string_view rest = position->rest.substr(0, position->rest.find('%'));
        if (rest.find(':') == std::string_view::npos) {
            play(findMoveRun(rest));
        }
        if (!side) {
            game_->fail(Fault::NoSideToMove, {}, offset_);
        }
        return true;
    }

    /// A board with a square too many or too few must not be taken for prose.
    bool readMiscountedBoard(std::string_view line) {
        constexpr std::size_t shortestBoard = 30;
        const std::string_view word = line.substr(0, line.find_first_of(" \t;"));
        const auto count = [&](std::string_view letters) {
            return std::ranges::count_if(
                word, [&](char c) { return letters.find(c) != std::string_view::npos; });
        };
        const bool isBoardLike = word.size() >= shortestBoard &&
                                 count("XO-*.G") + 3 >= std::ssize(word) && count("XO") > 0;
        return isBoardLike && refuse(Fault::BadBoard, word);
    }

    bool refuse(Fault fault, std::string_view text) {
        finishGame();
        isStopped_ =
            isStopped_ || !sink_(ReadGame::refused({}, fault, text, offset_), lines_.offset());
        return true;
    }

    bool readNamedGame(std::string_view line) {
        const std::size_t colon = line.find(':');
        const Game* game =
            colon == std::string_view::npos ? nullptr : findGame(line.substr(0, colon));
        const MoveRun run = game ? findMoveRun(line.substr(colon + 1)) : MoveRun{};
        if (!game || (run.words.empty() && colon + 1 < line.size())) {
            return false;
        }
        beginGame(*game);
        play(run);
        return true;
    }

    bool readTableRow(std::string_view raw) {
        const auto row = columns_ ? columns_->read(raw) : std::nullopt;
        const std::string moves = row ? foldToAscii(row->moves) : std::string();
        const MoveRun run = findMoveRun(moves);
        if (run.squares == 0) {
            return false;
        }
        beginGame(assumed_);
        game_->info() = row->info;
        play(run);
        finishGame();
        return true;
    }

    void readLooseLine(std::string_view line, std::string_view raw) {
        MoveRun run = findMoveRun(line);
        if (run.squares == 0) {
            if (auto columns = TableColumns::fromHeading(raw)) {
                columns_ = std::move(columns);
            }
            // A pass, or a slip, on a line of its own.
            else if (game_ && !run.words.empty() && line != "--") {
                play(run);
            }
            return;
        }
        if (run.followsProse && run.squares < 2) {
            return;
        }
        const int onward = game_ ? game_->countLegal(run.moves()) : 0;
        if (onward == 0) {
            dropLeadingLabel(run);
        }
        const int fromStart = fresh_.countLegal(run.moves());
        if (goesOn(run, onward, fromStart)) {
            play(run);
        } else if (fromStart > 0 || run.squares > 2 || !holdsProse(line)) {
            beginGame(assumed_);
            play(run);
        }
    }

    static bool holdsProse(std::string_view line) {
        return std::ranges::any_of(splitMoveWords(line), &MoveWord::isProse);
    }

    /// In "g12,f5d6c3" the first word is a label: it stands apart from a run that is written
    /// joined.
    void dropLeadingLabel(MoveRun& run) {
        const auto joined = std::ranges::find_if(run.words, &MoveWord::isJoined);
        if (joined == run.words.end() || joined - run.words.begin() < 2 ||
            fresh_.countLegal(run.moves()) > 1) {
            return;
        }
        MoveRun rest{{joined - 1, run.words.end()}, run.squares, true};
        if (fresh_.countLegal(rest.moves()) >= 2) {
            run = std::move(rest);
        }
    }

    bool goesOn(const MoveRun& run, int onward, int fromStart) const {
        if (!game_) {
            return false;
        }
        const bool isJoined = run.words.size() > 1 && run.words[1].isJoined;
        const bool isShort = run.squares <= 2 && !isJoined;
        // What follows a fault belongs to the faulty game, unless it is plainly another.
        if (game_->isBroken()) {
            return !isJoined && fromStart < 3;
        }
        if (onward != fromStart) {
            return onward > fromStart || (isShort && gameLines_ > 1 && !game_->isOver());
        }
        if (onward > 0) {
            return isShort || (gameLines_ > 1 && !run.followsProse);
        }
        return !run.followsProse && !game_->isOver() && (!isJoined || gameLines_ > 1);
    }

    LineReader lines_;
    const Game& assumed_;
    /// Never played on: it only tries lines out from the start.
    RecordBuilder fresh_;
    const GameSink& sink_;
    std::optional<TableColumns> columns_;
    std::optional<RecordBuilder> game_;
    int gameLines_ = 0;
    std::size_t offset_ = 0;
    bool isStopped_ = false;
};

} // namespace

void readTranscripts(std::string_view text, const Game& assumed, const GameSink& sink) {
    TranscriptReader(text, assumed, sink).read();
}

std::string writeTranscript(const Game& game, const Board& start, const std::vector<Move>& moves) {
    std::string squares;
    for (const Move move : moves) {
        squares += move.isPass() ? "" : nameOf(move);
    }
    if (start != game.start()->board() || squares.empty()) {
        return writeBoardString(start) + squares;
    }
    return &game == &defaultGame() ? squares : std::string(game.id()).append(": ").append(squares);
}

std::string writeTranscript(const GameRecord& record) {
    return writeTranscript(*record.game, record.start()->board(), record.mainLine()) + '\n';
}

} // namespace flipside
