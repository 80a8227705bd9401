#pragma once

#include "view/common/cards/action_card.h"
#include "view/common/cards/scrolling_page.h"

namespace flipside {

/// The way to everything, and the one question of a first launch.
class HomePage : public ScrollingPage {
    Q_OBJECT

public:
    enum class Place : std::uint8_t { Continue, Play, Learn, Today, Library, Puzzles, Progress };

    /// For the games in progress besides the one on the board.
    HomePage(int mostOtherGames, QWidget* parent);

    ActionCard& card(Place place) const { return *places_[static_cast<std::size_t>(place)]; }
    ActionCard& otherGame(std::size_t index) const { return *otherGames_[index]; }
    void showOtherGames(const std::vector<ActionCard::Content>& games);
    /// The question stands in place of Continue.
    void setAsking(bool isAsking);
    bool isAsking() const { return !question_->isHidden(); }

signals:
    /// New to Reversi, knows the rules, or a club player: 0, 1 or 2.
    void answered(int answer);
    void skipped();
    void painted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeQuestion();

    QWidget* question_ = nullptr;
    QWidget* firstAnswer_ = nullptr;
    std::vector<ActionCard*> places_;
    QLabel* othersHeading_ = nullptr;
    std::vector<ActionCard*> otherGames_;
};

} // namespace flipside
