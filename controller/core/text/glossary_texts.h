#pragma once

#include "model/games/idea.h"

#include <array>
#include <span>

namespace flipside {

/// The words of one entry, before GlossaryWording translates them.
struct GlossaryText {
    std::string_view game;
    Idea idea = Idea::Greed;
    const char* definition = nullptr;
    /// One for each illustration of the idea's Example.
    std::array<const char*, 2> captions{};
};

std::span<const GlossaryText> glossaryTexts();

} // namespace flipside
