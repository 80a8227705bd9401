#pragma once

#include "view/board/board_view.h"
#include "view/common/tool_page.h"

#include <QButtonGroup>

namespace flipside {

class EditorPage : public ToolPage {
    Q_OBJECT

public:
    EditorPage(Commands& commands, QWidget* parent);

    BoardView& boardView() { return *board_; }
    BoardScene& boardScene() { return board_->boardScene(); }
    /// The piece that a click places.
    Piece brush() const { return static_cast<Piece>(brushes_.checkedId()); }

    void offerPiecesOf(const Game& game, const PerSide<QString>& sideNames);
    void showBoard(const Look& look, const Board& board);

signals:
    void sideChosen(flipside::Side side);
    void tokenChosen(std::optional<flipside::Side> token);

private:
    EditorPage(BoardView* board, Commands& commands, QWidget* parent);

    QLayout* brushButtons();
    static QLayout* radioButtons(QButtonGroup& group, int count);

    BoardView* board_;
    QButtonGroup brushes_;
    /// Under each brush, how many such squares the board has.
    std::map<Piece, QLabel*> counts_;
    QButtonGroup sides_;
    QButtonGroup tokens_;
    QWidget* tokenSection_ = nullptr;
};

} // namespace flipside
