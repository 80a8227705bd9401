#include "view/board/looks/reversi_look.h"

namespace flipside {

QString ReversiLook::title() const {
    return size_ == 8 ? tr("Reversi") : tr("Reversi %1×%1").arg(size_);
}

QString ReversiLook::summary() const {
    switch (size_) {
    case 4:
        return tr("Reversi on a tiny board, over in a minute.");
    case 6:
        return tr("A shorter Reversi, good for learning.");
    case 10:
        return tr("A longer Reversi, with more room to plan.");
    default:
        return tr("Flank discs to flip them. The most discs win.");
    }
}

std::vector<RulesSection> ReversiLook::rules() const {
    using enum Diagram::Marks;
    const QString first =
        QString::fromStdString(flipside::nameOf(Square{size_ / 2 + 1, size_ / 2}));
    return {
        {tr("The aim"), tr("Have more pieces of your colour on the board when the game ends. Black "
                           "moves first, and then you take turns.")},
        {tr("Making a move"),
         tr("Put a piece on an empty square so that it flanks: an unbroken line of your opponent’s "
            "pieces must lie between it and another piece of yours, across, down or on a diagonal. "
            "Every flanked piece, in every direction, flips to your colour."),
         {{tr("Rings mark Black’s four first moves."), "", LegalMoves},
          {tr("Pointing at %1 shows what would flip.").arg(first), first, PreviewOfLastMove},
          {tr("The dot marks the last move, diamonds what it flipped."), first}}},
        {tr("Passing and the end"),
         tr("If you have no move you must pass, and you may pass only then. The game ends when "
            "neither side can "
            "move, which is usually when the board is full. Equal counts are a draw."),
         {{tr("Black has no move here, and must pass."), movesToPass_}}},
        {tr("Playing well"), tr("A piece in a corner can never be flipped, so take corners, and "
                                "beware of the squares next to an empty "
                                "one. Early on, having many moves to choose from matters more than "
                                "having many pieces.")},
    };
}

Surface ReversiLook::surface(const Theme& theme) const {
    if (theme.board) {
        return *theme.board;
    }
    if (theme.isDark) {
        return {QColor(0x2a7d56), QColor(0x1e6644), QColor(0x12452d), QColor(0xf3f7e8)};
    }
    return {QColor(0x349564), QColor(0x24784f), QColor(0x175437), QColor(0xf7faee)};
}

void ReversiLook::paintPrint(QPainter& painter, int size, const Theme& theme) const {
    if (size < 8) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(surface(theme).line);
    for (const int column : {2, size - 2}) {
        for (const int row : {2, size - 2}) {
            painter.drawEllipse(QPointF(column, row) * cellSize, 6, 6);
        }
    }
}

void ReversiLook::paintPiece(QPainter& painter, Piece piece) const {
    if (piece == Piece::Black) {
        paintDisc(painter, QColor(0x4d5155), QColor(0x08090a));
    } else {
        paintDisc(painter, Qt::white, QColor(0xcfcec6));
    }
}

} // namespace flipside
