#pragma once

#include "model/base/side.h"

#include <cstdint>
#include <optional>
#include <string>

namespace flipside {

/// How a game ended, as a record states it. The board may not bear it out.
class Result {
public:
    enum class Manner : std::uint8_t { Unknown, Count, Resignation, Time };

    /// None is stated.
    Result() = default;
    /// "B+12", "W+R", "B+" or "0". Any other text is kept, and decides nothing.
    static Result fromSgf(std::string text);
    /// From Black's lead in pieces.
    static Result fromLead(double lead);
    static Result draw() { return fromLead(0); }
    static Result win(Side winner, Manner manner = Manner::Unknown);

    bool empty() const { return text_.empty(); }
    /// Whether it is a win or a draw.
    bool isDecided() const { return winner_ || manner_ == Manner::Count; }
    std::optional<Side> winner() const { return winner_; }
    Manner manner() const { return manner_; }
    /// Black's, if the game ended on the score.
    std::optional<double> lead() const {
        return manner_ == Manner::Count ? std::optional(lead_) : std::nullopt;
    }
    /// As it was read, so that saving changes nothing.
    const std::string& sgf() const { return text_; }

    bool operator==(const Result&) const = default;

private:
    std::string text_;
    double lead_ = 0;
    std::optional<Side> winner_;
    Manner manner_ = Manner::Unknown;
};

} // namespace flipside
