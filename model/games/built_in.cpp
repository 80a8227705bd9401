#include "model/games/built_in.h"

#include <cstdint>

#ifdef __APPLE__
#define FLIPSIDE_CONSTANTS ".const_data\n"
#else
#define FLIPSIDE_CONSTANTS ".section .rodata\n"
#endif

// The assembler includes megabytes at once, where the compiler would take minutes over an array.
// Each file follows its length.
asm(FLIPSIDE_CONSTANTS ".balign 8\n"
                       "flipside_reversi_weights: .quad 2f - 1f\n"
                       "1: .incbin \"" FLIPSIDE_RESOURCES "/weights/reversi.weights\"\n"
                       "2: .balign 8\n"
                       "flipside_ywf_weights: .quad 2f - 1f\n"
                       "1: .incbin \"" FLIPSIDE_RESOURCES "/weights/ywf.weights\"\n"
                       "2: .balign 8\n"
                       "flipside_openings: .quad 2f - 1f\n"
                       "1: .incbin \"" FLIPSIDE_RESOURCES "/openings/balanced.txt\"\n"
                       "2: .text\n");

namespace flipside {

// NOLINTBEGIN(modernize-avoid-c-arrays): only the assembler knows their sizes.
[[gnu::visibility("hidden")]] extern const std::uint64_t
    reversiWeights[] asm("flipside_reversi_weights");
[[gnu::visibility("hidden")]] extern const std::uint64_t ywfWeights[] asm("flipside_ywf_weights");
[[gnu::visibility("hidden")]] extern const std::uint64_t openingList[] asm("flipside_openings");
// NOLINTEND(modernize-avoid-c-arrays)

std::string_view builtInOpenings() {
    return {reinterpret_cast<const char*>(&openingList[1]), openingList[0]};
}

std::string_view builtInReversiWeights() {
    return {reinterpret_cast<const char*>(&reversiWeights[1]), reversiWeights[0]};
}

std::string_view builtInYwfWeights() {
    return {reinterpret_cast<const char*>(&ywfWeights[1]), ywfWeights[0]};
}

} // namespace flipside
