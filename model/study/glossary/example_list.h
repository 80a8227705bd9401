#pragma once

#include "model/base/side.h"
#include "model/games/idea.h"

#include <array>
#include <optional>
#include <span>

namespace flipside {

/// An Example as it is written down. Moves and squares have spaces between them.
struct ExampleText {
    struct Illustration {
        std::string_view played;
        std::string_view line;
        std::string_view area;
        std::string_view keys;
        bool isHarm = false;
        bool showsLegalMoves = false;
    };

    std::string_view game;
    Idea idea = Idea::Greed;
    /// For parseFlatBoard.
    std::string_view board;
    Side mover = Side::Black;
    std::optional<Side> token;
    std::array<Illustration, 2> illustrations;
};

std::span<const ExampleText> exampleTexts();

} // namespace flipside
