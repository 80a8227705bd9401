#include "model/nonogram/non_format.h"

#include "model/base/ascii.h"
#include "model/base/text.h"
#include "model/nonogram/html_text.h"

#include <map>
#include <numeric>

namespace flipside {
namespace {

using NonFault = PuzzleProblem::Kind;

struct NonLine {
    int number = 0;
    std::string_view text;
    /// In lower case; empty unless the line starts with a word.
    std::string key;
    std::string_view value;

    bool isClue() const { return !text.empty() && ascii::isDigit(text.front()); }
};

std::vector<NonLine> nonLinesOf(std::string_view text) {
    std::vector<NonLine> lines;
    for (LineReader reader(text); !reader.atEnd();) {
        NonLine line{static_cast<int>(lines.size()) + 1, ascii::trimmed(reader.next())};
        for (line.value = line.text; !line.value.empty() && ascii::isLetter(line.value.front());
             line.value.remove_prefix(1)) {
            line.key += ascii::lower(line.value.front());
        }
        if (!line.value.empty() && !ascii::isSpace(line.value.front()) &&
            line.value.front() != ':') {
            line.key.clear();
        }
        line.value = ascii::trimmed(line.value.substr(line.value.starts_with(':') ? 1 : 0));
        lines.push_back(std::move(line));
    }
    return lines;
}

std::string_view unquoted(std::string_view value) {
    for (const auto& [open, close] :
         {std::pair<std::string_view, std::string_view>{"\"", "\""}, {"“", "”"}}) {
        if (value.size() >= 2 * open.size() && value.starts_with(open) && value.ends_with(close)) {
            return value.substr(open.size(), value.size() - 2 * open.size());
        }
    }
    return value;
}

/// Throws PuzzleProblem.
class NonReader {
public:
    explicit NonReader(std::string_view text) : lines_(nonLinesOf(text)) {}

    Puzzle read() {
        indexKeys();
        const int width = readSize("width");
        const int height = readSize("height");
        Puzzle puzzle{textOf("title"),
                      textOf("by"),
                      {readBlock("rows", height, width, sources_.rows),
                       readBlock("columns", width, height, sources_.columns)}};
        if (keys_.contains("goal")) {
            puzzle.goal = readGoal(puzzle.clues);
        }
        return puzzle;
    }

private:
    void indexKeys() {
        int colours = 0;
        for (const NonLine& line : lines_) {
            if (ascii::isAnyOf(line.key, {"color", "colour"}) && ++colours > 1) {
                throw PuzzleProblem{NonFault::Coloured, line.number};
            }
            const bool isHeading =
                ascii::isAnyOf(line.key, {"rows", "columns"}) && line.value.empty();
            const bool isVital = isHeading || ascii::isAnyOf(line.key, {"width", "height", "goal"});
            if (!isVital && !ascii::isAnyOf(line.key, {"title", "by"})) {
                continue;
            }
            if (!keys_.emplace(line.key, &line).second && isVital) {
                const bool isPack = std::ranges::count(lines_, "====", &NonLine::text) > 0;
                throw PuzzleProblem{isPack ? NonFault::SeveralPuzzles : NonFault::RepeatedKey,
                                    line.number, line.key};
            }
        }
    }

    const NonLine& required(const std::string& key) const {
        if (!keys_.contains(key)) {
            throw PuzzleProblem{NonFault::MissingKey, 0, key};
        }
        return *keys_.at(key);
    }

    std::string textOf(const std::string& key) const {
        return keys_.contains(key) ? withoutHtmlEscapes(unquoted(keys_.at(key)->value))
                                   : std::string();
    }

    int readSize(const std::string& key) const {
        const NonLine& line = required(key);
        const int size = ascii::toNumber<int>(foldToAscii(unquoted(line.value))).value_or(0);
        if (size < 1 || size > maxPuzzleSize) {
            throw PuzzleProblem{NonFault::BadSize, line.number, excerpt(line.text)};
        }
        return size;
    }

    /// A blank line is a line of the picture with nothing in it, unless the block is whole without
    /// those.
    std::vector<Clue> readBlock(const std::string& key, int count, int length,
                                std::vector<const NonLine*>& sources) const {
        const NonLine& heading = required(key);
        auto next = lines_.begin() + heading.number;
        int written = 0;
        for (; next != lines_.end() &&
               (next->isClue() || next->text.empty() || next->text.starts_with('#'));
             ++next) {
            if (!next->text.starts_with('#')) {
                sources.push_back(&*next);
            }
            written += next->isClue() ? 1 : 0;
        }
        if (written == count) {
            std::erase_if(sources, [](const NonLine* line) { return line->text.empty(); });
        }
        while (std::ssize(sources) > count && sources.back()->text.empty()) {
            sources.pop_back();
        }
        if (std::ssize(sources) != count) {
            if (written < count && next != lines_.end() && !keys_.contains(next->key)) {
                throw unreadable(*next);
            }
            throw PuzzleProblem{NonFault::WrongClueCount, heading.number, key, count, written};
        }
        std::vector<Clue> clues;
        clues.reserve(count);
        for (const NonLine* line : sources) {
            clues.push_back(readClue(*line, length));
        }
        return clues;
    }

    /// "3a,1b" and "green 1 black 2" are the two ways of giving colours.
    static PuzzleProblem unreadable(const NonLine& line) {
        const bool hasLetterAfterDigit = std::ranges::adjacent_find(line.text, [](char a, char b) {
                                             return ascii::isDigit(a) && ascii::isLetter(b);
                                         }) != line.text.end();
        const bool hasNamedBlock = std::ranges::count_if(line.text, ascii::isLetter) >= 3 &&
                                   ascii::isDigit(line.text.back());
        return {hasLetterAfterDigit || hasNamedBlock ? NonFault::Coloured : NonFault::BadClue,
                line.number, excerpt(line.text)};
    }

    static Clue readClue(const NonLine& line, int length) {
        Clue clue;
        const std::string folded = foldToAscii(line.text);
        for (std::string_view rest = folded; !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find_first_of(",; \t"));
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
            const auto block = word.empty() ? 0 : ascii::toNumber<std::uint16_t>(word);
            if (!block || clue.size() > maxPuzzleSize) {
                throw unreadable(line);
            }
            if (*block > 0) {
                clue.push_back(*block);
            }
        }
        const int needed =
            std::reduce(clue.begin(), clue.end()) + static_cast<int>(clue.size()) - 1;
        if (needed > length) {
            throw PuzzleProblem{NonFault::ClueTooLong, line.number, excerpt(line.text), length,
                                needed};
        }
        return clue;
    }

    Marks readGoal(const Clues& clues) const {
        const NonLine& line = required("goal");
        const std::string_view digits = unquoted(line.value);
        Marks goal = blankGridFor(clues);
        if (digits.size() != goal.cells().size()) {
            throw PuzzleProblem{NonFault::WrongGoalSize,
                                line.number,
                                {},
                                static_cast<int>(goal.cells().size()),
                                static_cast<int>(digits.size())};
        }
        for (std::size_t index = 0; index < digits.size(); ++index) {
            goal[goal.squareOf(index)] = digits[index] == '0' ? Mark::Blank : Mark::Filled;
        }
        const Clues drawn = cluesOf(goal);
        for (const Line one : goal.lines()) {
            if (drawn[one] != clues[one]) {
                throw PuzzleProblem{NonFault::GoalDisagrees, sources_[one]->number,
                                    excerpt(sources_[one]->text)};
            }
        }
        return goal;
    }

    std::vector<NonLine> lines_;
    std::map<std::string, const NonLine*> keys_;
    /// Where each clue was written.
    PerLine<const NonLine*> sources_;
};

std::string blockText(const std::string& heading, const std::vector<Clue>& clues) {
    std::string text = '\n' + heading + '\n';
    for (const Clue& clue : clues) {
        for (const int block : clue) {
            text += std::to_string(block) + ',';
        }
        if (clue.empty()) {
            text += "0\n";
        } else {
            text.back() = '\n';
        }
    }
    return text;
}

} // namespace

bool looksLikeNon(std::string_view bytes) {
    // Enough to pass the longest block of clues.
    constexpr std::size_t sample = 100'000;
    const std::string text = decodeText(bytes.substr(0, sample));
    int keys = 0;
    for (const NonLine& line : nonLinesOf(text)) {
        const bool isSize =
            ascii::isAnyOf(line.key, {"width", "height"}) && ascii::toNumber<int>(line.value);
        keys += isSize || ascii::isAnyOf(line.text, {"rows", "columns"}) ? 1 : 0;
    }
    return keys >= 2;
}

std::variant<Puzzle, PuzzleProblem> readNon(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    try {
        return NonReader(text).read();
    } catch (const PuzzleProblem& problem) {
        return problem;
    }
}

std::string writeNon(const Puzzle& puzzle) {
    std::string text;
    for (const auto& [key, value] : {std::pair{"title", puzzle.title}, {"by", puzzle.author}}) {
        if (!value.empty()) {
            text.append(key).append(" \"").append(withHtmlEscapes(value)).append("\"\n");
        }
    }
    // Other programs skip a line that they do not know.
    text.append("flipside 1\nwidth ").append(std::to_string(puzzle.clues.columns.size()));
    text.append("\nheight ").append(std::to_string(puzzle.clues.rows.size())).append("\n");
    text += blockText("rows", puzzle.clues.rows) + blockText("columns", puzzle.clues.columns);
    return puzzle.goal ? text.append("\ngoal \"").append(digitsOf(*puzzle.goal)).append("\"\n")
                       : text;
}

} // namespace flipside
