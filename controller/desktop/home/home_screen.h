#pragma once

#include "controller/core/background_work.h"
#include "controller/core/storage/settings.h"
#include "controller/desktop/shell/screen.h"
#include "view/home/home_page.h"

namespace flipside {

class Session;
struct StoredGame;

/// Leads everywhere, and says how far the player has come in each place.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    static void install(Shell& shell);
    explicit HomeScreen(Shell& shell);
    ~HomeScreen() override;

    HomePage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override { return tr("Home"); }
    QList<Command> toolbar() const override;
    void enter() override;
    void leave() override;
    Handover handOver() const override;
    bool isIdle() const override { return !(awaitsPaint_ && page_->isVisible()) && work_.isIdle(); }
    bool isAsking() const { return page_->isAsking(); }

private:
    void welcome(Experience experience);
    void readProgress();
    void showCards();
    void showTraining();
    void showOtherGames();
    static ActionCard::Content cardOf(const Session& session);
    void show(HomePage::Place place, const QString& text, std::optional<double> share = {});

    Shell& shell_;
    HomePage* page_;
    std::vector<StoredGame> otherGames_;
    /// The page is painted before anything is read.
    bool awaitsPaint_ = false;
    BackgroundWork work_;
};

} // namespace flipside
