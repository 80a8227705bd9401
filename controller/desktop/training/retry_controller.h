#pragma once

#include "controller/desktop/play/game_controller.h"
#include "model/training/retry.h"

namespace flipside {

/// The scene in which the mistakes of a reviewed game are tried again.
class RetryController : public Scene {
    Q_OBJECT

public:
    RetryController(GameController& games, const SettingsStore& settings);

    GamePage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override;
    QList<Command> toolbar() const override;
    /// The game must have mistakes.
    void enter() override;
    void leave() override { work_.cancel(); }

    const Retry& retry() const { return *retry_; }

private:
    void change(const std::function<void(Retry&)>& edit);
    void showNobodysTurn();
    void press(Square square, bool isRepeat);
    QString question() const;
    Announcement announcement() const;
    QString refutation() const;
    StudyLayer::Marks marks() const;

    GameController& games_;
    const SettingsStore& settings_;
    GamePage* page_;
    GridInput input_;
    std::optional<Retry> retry_;
    BackgroundWork work_;
};

} // namespace flipside
