#pragma once

#include "controller/core/background_work.h"
#include "controller/desktop/library/library_tab.h"
#include "model/library/game_filter.h"
#include "model/library/opponent.h"
#include "model/library/repertoire.h"

#include <QStackedWidget>

namespace flipside {

class OpponentChooser;
class PreparationSheet;
struct Shell;

/// Prepares for the filter's player in the filter's colour, and asks for whichever it lacks.
class PreparationTab : public LibraryTab {
    Q_OBJECT

public:
    explicit PreparationTab(Shell& shell) : shell_(shell) {}

    QString title() const override { return tr("Prepare"); }
    QWidget* page() override { return pages_; }
    void refresh() override;
    void leave() override;
    Announcement status() const override;
    bool isIdle() const override { return reading_.isIdle() && judging_.isIdle(); }

private:
    /// What the library holds for one filter.
    struct Dossier {
        GameFilter filter;
        std::vector<Opponent> opponents;
        /// Null unless the filter names just one of them.
        PerSide<std::shared_ptr<const Repertoire>> repertoires;

        bool hasOpponent() const { return repertoires.black != nullptr; }
        /// Null unless it gives their colour too.
        std::shared_ptr<const Repertoire> chosen() const;
        bool showsSameAs(const Dossier& other) const;
    };

    /// They are made when the tab is first looked at.
    void makePages();
    void show(Dossier dossier);
    /// Goes on from where it was stopped.
    void judgeHabits();
    void choose(const std::string& player, std::optional<Side> side);
    void spar();
    void openGames();

    Shell& shell_;
    QStackedWidget* pages_ = new QStackedWidget;
    OpponentChooser* chooser_ = nullptr;
    PreparationSheet* sheet_ = nullptr;
    std::optional<Dossier> shown_;
    int habitsJudged_ = 0;
    /// It stays set once all are judged.
    bool isJudging_ = false;
    BackgroundWork reading_;
    BackgroundWork judging_;
};

} // namespace flipside
