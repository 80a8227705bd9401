#pragma once

#include "model/rules/result.h"
#include "model/session/appraisal.h"

#include <string>
#include <vector>

namespace flipside {

/// An SGF property. All text in the model is UTF-8.
struct Property {
    std::string key;
    std::vector<std::string> values;

    bool operator==(const Property&) const = default;
};

/// What is written beside a move.
struct Annotation {
    std::string comment;
    /// Those that Flipside has no use for, kept so that saving loses nothing.
    std::vector<Property> properties;
    /// Given to the players: part of a random opening, or a start with a handicap.
    bool isDealt = false;
    /// What a review made of the move.
    std::optional<Appraisal> appraisal;

    bool empty() const { return *this == Annotation{}; }

    void append(const Annotation& more) {
        comment += comment.empty() || more.comment.empty() ? "" : "\n";
        comment += more.comment;
        properties.insert(properties.end(), more.properties.begin(), more.properties.end());
        isDealt = isDealt || more.isDealt;
        if (more.appraisal) {
            appraisal = more.appraisal;
        }
    }

    bool operator==(const Annotation&) const = default;
};

/// Something more that a file says of a game. It goes by its name in PGN, such as "BlackElo".
struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

struct GameInfo {
    PerSide<std::string> players;
    std::string event;
    /// "2026-01-31", or a part of that, wherever the source could be understood.
    std::string date;
    Result result;
    std::vector<Tag> tags;

    bool operator==(const GameInfo&) const = default;
};

} // namespace flipside
