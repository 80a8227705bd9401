#include "model/records/json/json.h"

#include "model/base/ascii.h"
#include "model/base/charsets.h"
#include "model/base/text.h"
#include "model/records/json/json_forms.h"

#include <istream>
#include <nlohmann/json.hpp>

namespace flipside {
namespace {

constexpr std::string_view jsonSpaces = " \t\n";

/// The next `{"`, with the brackets of the lists that it opens.
std::size_t findJsonValue(std::string_view text, std::size_t from) {
    for (std::size_t at = text.find('{', from); at != std::string_view::npos;
         at = text.find('{', at + 1)) {
        const std::size_t next = text.find_first_not_of(jsonSpaces, at + 1);
        if (next != std::string_view::npos && text[next] == '"') {
            const std::size_t before = text.substr(from, at - from).find_last_not_of("[ \t\n");
            return text.find_first_not_of(jsonSpaces, from + (before + 1));
        }
    }
    return std::string_view::npos;
}

/// A web page indents with spaces that JSON does not allow. Returns the text with plain ones
/// outside its strings, byte for byte so that offsets hold, or nothing if it has no others.
std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' || c == '\n') {
            isInString = c == '"' && !isInString;
        } else if (isInString) {
            at += c == '\\' ? 1 : 0;
        } else if ((c & 0x80) != 0) {
            std::string_view rest = text.substr(at);
            takeCharacter(rest);
            const std::size_t length = text.size() - at - rest.size();
            if (foldToAscii(text.substr(at, length)) == " ") {
                if (plain.empty()) {
                    plain = text;
                }
                plain.replace(at, length, length, ' ');
            }
            at += length - 1;
        }
    }
    return plain;
}

/// Shows the parser only as much text as one game may take, because it keeps what it has read.
class JsonWindow : public std::streambuf {
public:
    explicit JsonWindow(std::string_view text) : text_(text) {}

    void moveTo(std::size_t offset) {
        // Nothing is written through these pointers.
        char* const begin = const_cast<char*>(text_.data());
        setg(begin, begin + offset,
             begin + std::min(text_.size(), offset + record_limits::jsonBytesInGame));
    }
    std::size_t offset() const { return gptr() - eback(); }
    bool isUsedUp() const { return gptr() == egptr(); }

private:
    std::string_view text_;
};

/// Builds the values that the parser reports, and hands on each game as its object closes. A list
/// of any length thus takes the memory of one game.
class JsonGameFinder final : public nlohmann::json::json_sax_t {
public:
    JsonGameFinder(std::string_view text, const GameSink& sink)
        : text_(text), window_(text), stream_(&window_), sink_(sink) {}

    /// Returns the end of the value, or the place of its fault.
    std::size_t readValue(std::size_t start) {
        window_.moveTo(start);
        stream_.clear();
        values_ = 0;
        problem_.reset();
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, false, true);
        if (problem_) {
            reportProblem();
        }
        open_.clear();
        return std::max(window_.offset(), start + 1);
    }

    bool hasFailed() const { return problem_.has_value(); }
    bool isStopped() const { return isStopped_; }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(nlohmann::json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(nlohmann::json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        open_.back().key = std::move(name);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        if (window_.isUsedUp() && window_.offset() < text_.size()) {
            return exceed(Fault::JsonTooLarge);
        }
        const std::size_t at = window_.offset() - 1;
        // The parser stops at the end of what is wrong, so show the text that leads up to it.
        constexpr std::size_t shown = 16;
        std::size_t from = at - std::min(at, shown);
        from += text_.substr(from, at - from).rfind('\n') + 1;
        while (from < at && (text_[from] & 0xc0) == 0x80) {
            ++from;
        }
        std::string_view line = text_.substr(from, 8 * shown);
        line = line.substr(0, line.find('\n'));
        const bool isAtEnd = stream_.eof();
        problem_ = Problem{isAtEnd ? Fault::CutShort : Fault::BadJson,
                           isAtEnd ? std::string() : excerpt(ascii::trimmed(line)), at};
        return false;
    }

private:
    struct Open {
        nlohmann::json value;
        std::size_t offset = 0;
        std::size_t valuesBefore = 0;
        /// Of the member that comes next.
        std::string key;
    };

    bool exceed(Fault limit) {
        problem_ = Problem{limit, {}, window_.offset() - 1};
        return false;
    }

    void attach(nlohmann::json&& value) {
        if (open_.empty()) {
            return;
        }
        if (Open& parent = open_.back(); parent.value.is_array()) {
            parent.value.push_back(std::move(value));
        } else {
            parent.value[parent.key] = std::move(value);
        }
    }

    bool count() {
        return ++values_ <= record_limits::valuesInGame || exceed(Fault::TooManyValues);
    }

    bool add(nlohmann::json&& value) {
        attach(std::move(value));
        return count();
    }

    bool open(nlohmann::json&& value) {
        if (std::ssize(open_) >= record_limits::jsonNesting) {
            return exceed(Fault::JsonTooDeep);
        }
        open_.push_back({std::move(value), window_.offset() - 1, values_});
        return count();
    }

    /// Returns the games of the innermost open value. One without games goes to its parent.
    std::vector<ReadGame> takeInnermost() {
        Open last = std::move(open_.back());
        open_.pop_back();
        for (const auto read : {readOthelloQuest, readEOthello}) {
            if (auto games = read(JsonValue(last.value), last.offset); !games.empty()) {
                values_ = last.valuesBefore;
                return games;
            }
        }
        if (hasPositions(last.value)) {
            values_ = last.valuesBefore;
            return readEgaroucid(JsonValue(last.value), last.offset);
        }
        attach(std::move(last.value));
        return {};
    }

    static bool hasPositions(const nlohmann::json& value) {
        return value.is_object() && std::ranges::any_of(value, [](const nlohmann::json& member) {
                   return member.contains("board_player");
               });
    }

    bool handOn(std::vector<ReadGame> games) {
        for (ReadGame& game : games) {
            isStopped_ = isStopped_ || !sink_(std::move(game), window_.offset());
            window_.moveTo(window_.offset());
        }
        return !isStopped_;
    }

    bool close() { return handOn(takeInnermost()); }

    /// The game that the fault is in keeps what came before it.
    void reportProblem() {
        std::vector<ReadGame> games;
        while (games.empty() && !open_.empty()) {
            games = takeInnermost();
        }
        if (games.empty()) {
            games.emplace_back();
        }
        const auto& earlier = games.back().problem;
        if (!earlier || earlier->fault != Fault::AntiReversi) {
            games.back().problem = std::make_shared<Problem>(*problem_);
        }
        handOn(std::move(games));
        // Going on would only meet the same limit again.
        isStopped_ = isStopped_ || problem_->fault != Fault::BadJson ||
                     ++syntaxErrors_ == record_limits::jsonSyntaxErrors;
    }

    std::string_view text_;
    JsonWindow window_;
    std::istream stream_;
    const GameSink& sink_;
    std::vector<Open> open_;
    std::size_t values_ = 0;
    std::optional<Problem> problem_;
    int syntaxErrors_ = 0;
    bool isStopped_ = false;
};

} // namespace

std::size_t findJsonGames(std::string_view text) {
    constexpr std::size_t longestTitle = 4096;
    constexpr std::size_t sampleBytes = 64 << 10;
    const std::string_view head = text.substr(0, longestTitle);
    const std::string plain = withPlainSpaces(head);
    const std::size_t start = findJsonValue(plain.empty() ? head : plain, 0);
    if (start == std::string_view::npos) {
        return start;
    }
    const std::string_view sample = text.substr(start, sampleBytes);
    const auto has = [&](std::string_view key) { return sample.find(key) != std::string::npos; };
    const bool hasGames =
        has(R"("board_player")") || has(R"("black_discs")") || has(R"("gtype")") ||
        has(R"("finalStatus")") || (has(R"("no")") && has(R"("players")")) ||
        (has(R"("moves")") && (has(R"("players")") || has(R"("position")") || has(R"("no")")));
    return hasGames ? start : std::string_view::npos;
}

bool readJson(std::string_view text, const GameSink& sink,
              const std::function<bool(std::size_t, std::size_t)>& readBetween) {
    const std::string plain = withPlainSpaces(text);
    text = plain.empty() ? text : plain;
    std::size_t start = findJsonValue(text, 0);
    bool hasGames = false;
    bool valueHasGames = false;
    const GameSink afterTitle = [&](ReadGame&& game, std::size_t offset) {
        valueHasGames = true;
        return (std::exchange(hasGames, true) || readBetween(0, start)) &&
               sink(std::move(game), offset);
    };
    JsonGameFinder finder(text, afterTitle);
    bool isDamaged = false;
    while (start != std::string_view::npos) {
        valueHasGames = false;
        const std::size_t end = finder.readValue(start);
        if (finder.isStopped()) {
            break;
        }
        // After a fault, what lies between the objects is the rest of the damaged value.
        isDamaged = isDamaged || finder.hasFailed();
        // A value of another form is text like any other.
        const std::size_t unread = valueHasGames ? end : start;
        start = findJsonValue(text, end - (finder.hasFailed() && end > start + 1 ? 1 : 0));
        if (hasGames && !isDamaged && !readBetween(unread, std::min(start, text.size()))) {
            break;
        }
    }
    return hasGames;
}

} // namespace flipside
