#pragma once

#include "controller/core/engines/outside_player.h"

namespace flipside {

/// An engine that speaks GTP. It is told the time or the clock; the protocol has no word for a
/// depth.
class GtpPlayer final : public OutsidePlayer {
    Q_DECLARE_TR_FUNCTIONS(GtpPlayer)

public:
    using OutsidePlayer::OutsidePlayer;

private:
    /// Gets the first line of a reply, without its `=` or `?`.
    using Use = std::function<void(bool isAccepted, const QString& text)>;

    QString obstacle(const Request& request) const override;
    void greet(const Game& game) override;
    std::size_t setUp(const Request& request) override;
    void sendMove(Side mover, Move move) override;
    void askForMove(const Request& request) override;
    bool playsItsOwnMove() const override { return true; }

    void sendTime(const Request& request);
    void ask(const QString& command, const Use& use = {});
    /// A refusal forfeits.
    void demand(const QString& command, const std::function<void(const QString&)>& use = {});
    void forfeitForRefusing(const QString& command, const QString& text);

    /// The last that were sent in this game.
    QString timeSettings_;
};

} // namespace flipside
