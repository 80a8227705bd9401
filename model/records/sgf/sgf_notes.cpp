#include "model/records/sgf/sgf_notes.h"

#include "model/base/ascii.h"
#include "model/records/sgf/sgf_info.h"

#include <map>
#include <set>
#include <sstream>

namespace flipside {
namespace {

constexpr auto commentKey = "C";
constexpr auto dealtKey = "FSD";
constexpr auto appraisalKey = "FSA";
constexpr auto exactWord = "exact";
constexpr auto estimateWord = "estimate";

std::string lineText(const ScoredLine& line) {
    std::string text = std::to_string(line.score) + ' ' + std::to_string(line.depth) + ' ' +
                       (line.exact ? exactWord : estimateWord);
    for (const Move move : line.moves) {
        text += ' ' + nameOf(move);
    }
    return text;
}

std::optional<ScoredLine> readScoredLine(const std::string& text) {
    constexpr Score widestScore = 2 * Board::maxSize * Board::maxSize * onePiece;
    std::istringstream words(text);
    std::string score;
    std::string depth;
    std::string kind;
    words >> score >> depth >> kind;
    ScoredLine line{.score = ascii::toNumber<std::int16_t>(score).value_or(widestScore),
                    .depth = ascii::toNumber<std::uint8_t>(depth).value_or(0),
                    .exact = kind == exactWord};
    for (std::string word; words >> word;) {
        line.moves.push_back(parseMove(word).value_or(Move::pass()));
    }
    // Whatever was misread above comes out differently when it is written again.
    if (line.moves.empty() || std::abs(line.score) >= widestScore || lineText(line) != text) {
        return std::nullopt;
    }
    return line;
}

std::optional<Appraisal> readAppraisal(const std::vector<std::string>& values) {
    if (values.empty() || values.size() > 2) {
        return std::nullopt;
    }
    const auto played = readScoredLine(values.front());
    const auto best = readScoredLine(values.back());
    if (!played || !best) {
        return std::nullopt;
    }
    Appraisal appraisal{*played};
    if (best->score > played->score && best->move() != played->move()) {
        appraisal.better = best;
    }
    return appraisal;
}

bool takesOneValue(std::string_view key) {
    return (isGameInfo(key) && key != sgfTagsKey) ||
           ascii::isAnyOf(key, {"N",  "V",  "DM", "GB", "GW", "HO", "UC", "BM", "DO", "IT", "TE",
                                "KO", "MN", "BL", "WL", "OB", "OW", "FG", "PM", "ST", "HA"});
}

bool listsSquares(std::string_view key) {
    return ascii::isAnyOf(key, {"AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR", "VW"});
}

/// The comment, and the properties that Flipside has no use for.
Annotation withoutRepeats(const Annotation& note, bool mayHoldGameInfo) {
    Annotation tidy{note.comment};
    std::map<std::string_view, std::size_t> places;
    std::set<std::pair<std::string_view, std::string_view>> marks;
    for (const Property& property : note.properties) {
        const std::string& key = property.key;
        for (const std::string& value : property.values) {
            const auto place = places.find(key);
            if (listsSquares(key) && !marks.emplace(key, value).second) {
                continue;
            }
            if ((!mayHoldGameInfo && isGameInfo(key)) ||
                (place != places.end() && takesOneValue(key))) {
                tidy.append({value.empty() ? "" : std::string(key).append(": ").append(value)});
            } else if (place != places.end()) {
                tidy.properties[place->second].values.push_back(value);
            } else {
                places[key] = tidy.properties.size();
                tidy.properties.push_back({key, {value}});
            }
        }
    }
    return tidy;
}

} // namespace

std::vector<Property> propertiesOf(const Annotation& note, bool mayHoldGameInfo) {
    Annotation tidy = withoutRepeats(note, mayHoldGameInfo);
    std::vector<Property> properties;
    if (!tidy.comment.empty()) {
        properties.push_back({commentKey, {std::move(tidy.comment)}});
    }
    if (note.isDealt) {
        properties.push_back({dealtKey, {""}});
    }
    if (note.appraisal) {
        properties.push_back({appraisalKey, {lineText(note.appraisal->played)}});
        if (note.appraisal->better) {
            properties.back().values.push_back(lineText(*note.appraisal->better));
        }
    }
    std::ranges::move(tidy.properties, std::back_inserter(properties));
    return properties;
}

void absorb(Annotation& note, const Property& property) {
    if (property.key == commentKey) {
        for (const std::string& value : property.values) {
            note.append({value});
        }
    } else if (property.key == dealtKey) {
        note.isDealt = true;
    } else if (property.key == appraisalKey) {
        // A damaged one is dropped: the next review makes it again.
        note.appraisal = readAppraisal(property.values);
    } else {
        note.properties.push_back(property);
    }
}

} // namespace flipside
