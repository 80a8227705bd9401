#pragma once

#include "view/board/board_view.h"
#include "view/common/panel.h"
#include "view/play/move_list.h"
#include "view/play/player_card.h"
#include "view/shell/banner.h"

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

    /// These stand by the move list, which has all the room when they are empty.
    void showComment(const QString& text);
    void showOpening(const QString& name);
    QString opening() const { return opening_->isHidden() ? QString() : opening_->text(); }

    /// The page keeps the panel once it has been given it.
    void setPanelShown(QWidget* panel, bool isShown);

    /// Shows a panel in place of the moves; null brings them back. The page keeps it.
    void replaceMoves(QWidget* panel);

    QSize minimumSizeHint() const override { return {480, 400}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// As the eye goes: the board, the banner, the study panels, the moves.
    void orderTabs();
    void arrange();
    void arrangeSideBySide(const QRect& room, const QSize& board, int panelWidth);
    /// The cards, which share a row if room is short, then the study panels and the moves.
    void arrangeColumn(QRect column, bool holdsStudy);
    void arrangeStacked(const QRect& room, const QSize& board);
    /// What the open panels would like; 0 if there are none.
    int studyHeight() const;

    BoardView* board_ = new BoardView(this);
    Banner* banner_ = new Banner(this);
    PerSide<PlayerCard*> cards_{new PlayerCard(this), new PlayerCard(this)};
    QWidget* study_ = new QWidget(this);
    MoveList* moves_ = new MoveList;
    QLabel* opening_ = new QLabel;
    QPlainTextEdit* comment_ = nullptr;
    QWidget* inPlaceOfMoves_ = moves_;
    Panel* movesPanel_ = new Panel(moves_, this);
};

} // namespace flipside
