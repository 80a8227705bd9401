#pragma once

#include "view/board/board_view.h"
#include "view/panels/banner.h"
#include "view/panels/move_list.h"
#include "view/panels/panel.h"
#include "view/panels/player_card.h"

#include <QPlainTextEdit>

namespace flipside {

/// The board with its banner, cards and move list, laid out in whichever way makes it largest.
class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(QWidget* parent = nullptr);

    BoardView& boardView() { return *board_; }
    BoardScene& boardScene() { return board_->boardScene(); }
    Banner& banner() { return *banner_; }
    PlayerCard& card(Side side) { return *cards_[side]; }
    MoveList& moveList() { return *moves_; }

    /// Under the move list, which has all the room when there is no comment.
    void showComment(const QString& text);

    QSize minimumSizeHint() const override { return {480, 400}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void arrangeSideBySide(const QRect& room, const QSize& board, int panelWidth);
    void arrangeStacked(const QRect& room, const QSize& board);

    BoardView* board_ = new BoardView(this);
    Banner* banner_ = new Banner(this);
    PerSide<PlayerCard*> cards_{new PlayerCard(this), new PlayerCard(this)};
    MoveList* moves_ = new MoveList;
    QPlainTextEdit* comment_ = nullptr;
    Panel* movesPanel_ = new Panel(moves_, this);
};

} // namespace flipside
