#include "app/sound/tones.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace flipside {
namespace {

/// A struck note, which dies away. Times are in seconds.
struct Note {
    double start;
    double hertz;
    double loudness;
    double decay;

    double at(double time) const {
        constexpr double attack = 0.002;
        const double age = std::max(time - start, 0.0);
        return loudness * std::min(age / attack, 1.0) * std::exp(-age / decay) *
               std::sin(2 * std::numbers::pi * hertz * age);
    }
};

std::vector<Note> notesOf(std::string_view sound) {
    if (sound == "move") {
        // Partials that are out of tune with each other sound like wood.
        return {{0, 310, 0.12, 0.022}, {0, 840, 0.08, 0.012}, {0, 1930, 0.04, 0.006}};
    }
    if (sound == "pass") {
        return {{0, 587.3, 0.09, 0.06}, {0.13, 440, 0.09, 0.08}};
    }
    if (sound == "end") {
        return {{0, 392, 0.07, 0.16}, {0.12, 523.3, 0.07, 0.16}, {0.24, 659.3, 0.07, 0.2}};
    }
    return {};
}

} // namespace

std::vector<std::int16_t> samplesOf(std::string_view sound) {
    constexpr double decaysToSilence = 7;
    std::vector<std::int16_t> samples;
    for (const Note& note : notesOf(sound)) {
        const auto length =
            static_cast<std::size_t>((note.start + decaysToSilence * note.decay) * sampleRate);
        samples.resize(std::max(samples.size(), length));
        for (std::size_t index = 0; index < length; ++index) {
            samples[index] +=
                static_cast<std::int16_t>(note.at(static_cast<double>(index) / sampleRate) *
                                          std::numeric_limits<std::int16_t>::max());
        }
    }
    return samples;
}

} // namespace flipside
