#pragma once

#include "model/records/record_builder.h"

namespace flipside {

/// Text that is only like JSON, or like a known form of it, may be good loose text: a list with a
/// comma too many, or with moves that lack their quotes. This stands between the reader of JSON and
/// a sink, and mends such games if the whole text reads as loose text without a fault.
class NearJsonMender {
public:
    NearJsonMender(std::string_view text, const Game& assumed, const GameSink& sink)
        : text_(text), assumed_(assumed), sink_(sink) {}

    /// Takes a game as a sink does. From the first that may be mended, games wait for `finish`.
    bool take(ReadGame&& game, std::size_t offset);
    void finish();

private:
    struct PlacedGame {
        ReadGame game;
        std::size_t offset = 0;
    };

    /// False, with no games kept, if the text has a fault or other games than those handed on.
    bool readLoosely();
    /// Empty if a fault would remain, or a move would be lost.
    std::optional<std::vector<PlacedGame>> mended() const;

    std::string_view text_;
    const Game& assumed_;
    const GameSink& sink_;
    std::size_t gamesHandedOn_ = 0;
    std::size_t movesHandedOn_ = 0;
    bool hasMetFault_ = false;
    std::vector<PlacedGame> waiting_;
    /// The games of the loose text, after those that were handed on.
    std::vector<PlacedGame> loose_;
};

} // namespace flipside
