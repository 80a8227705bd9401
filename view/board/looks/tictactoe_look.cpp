#include "view/board/looks/tictactoe_look.h"

namespace flipside {

QString TicTacToeLook::title() const {
    return tr("Tic-Tac-Toe");
}

QString TicTacToeLook::summary() const {
    return tr("Be the first to get three in a row.");
}

std::vector<RulesSection> TicTacToeLook::rules() const {
    return {
        {tr("Three in a row"),
         tr("Take turns to mark an empty square. X goes first. Three of your marks in a line, "
            "across, down or on a diagonal, win the game. "
            "If the board fills with no such line, it is a draw."),
         {{tr("X wins on a diagonal."), "b2 b1 a1 c1 c3"},
          {tr("A draw."), "b2 a1 c1 a3 a2 c2 b1 b3 c3"}}},
        {tr("Playing well"),
         tr("Block every line in which your opponent has two marks. To win, make two such threats "
            "with one move. With no mistakes, every game is drawn."),
         {{tr("O must block at c3."), "b2 b1 a1"},
          {tr("X threatens both a2 and c1, and O can block only one."), "b2 b1 a1 c3 a3"}}},
    };
}

Surface TicTacToeLook::surface(const Theme& theme) const {
    if (theme.isHighContrast) {
        return {theme.panel, theme.panel, theme.text, theme.text};
    }
    if (theme.isDark) {
        return {QColor(0x363d40), QColor(0x2c3235), QColor(0x8f9a9c), QColor(0xdfe5e4)};
    }
    return {QColor(0xfdfaf1), QColor(0xf1eadb), QColor(0x55605c), QColor(0x3c4643)};
}

void TicTacToeLook::paintPrint(QPainter& painter, int size, const Theme& theme) const {
    painter.setPen(QPen(surface(theme).line, 2.5));
    const qreal length = size * cellSize;
    for (int index = 1; index < size; ++index) {
        const qreal across = index * cellSize;
        painter.drawLine(QPointF(across, 1.25), QPointF(across, length - 1.25));
        painter.drawLine(QPointF(1.25, across), QPointF(length - 1.25, across));
    }
}

void TicTacToeLook::paintPiece(QPainter& painter, Piece piece) const {
    paintNumbered(painter, piece, 0);
}

void TicTacToeLook::paintNumbered(QPainter& painter, Piece piece, int number) const {
    paintSign(painter, piece, number, piece == Piece::Black ? QColor(0xe2603f) : QColor(0x3a8fd0));
}

void TicTacToeLook::paintInked(QPainter& painter, Piece piece, int number) const {
    paintSign(painter, piece, number, Qt::black);
}

void TicTacToeLook::paintSign(QPainter& painter, Piece piece, int number, const QColor& ink) {
    painter.setPen(QPen(ink, 11, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (piece == Piece::Black) {
        QPainterPath cross;
        for (const qreal side : {-1, 1}) {
            cross.moveTo(-23 * side, -23);
            cross.lineTo(23 * side, 23);
        }
        painter.drawPath(cross);
    } else {
        painter.drawEllipse(QPointF(), 26, 26);
    }
    if (number > 0) {
        painter.save();
        painter.translate(19, 40);
        painter.scale(0.48, 0.48);
        paintNumber(painter, number, ink);
        painter.restore();
    }
}

void TicTacToeLook::paintLegalMark(QPainter& painter, Piece /*standing*/,
                                   const Theme& theme) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(surface(theme).mark, 0.45));
    painter.drawEllipse(QPointF(), 2.5, 2.5);
}

QRectF TicTacToeLook::overlayRect(int size) const {
    return {0, 0, size * cellSize, size * cellSize};
}

void TicTacToeLook::paintOverlay(QPainter& painter, const Board& /*before*/,
                                 const BoardPicture& now, qreal progress) const {
    if (now.winningLine.empty()) {
        return;
    }
    const QLineF centres(centreOf(now.winningLine.front()), centreOf(now.winningLine.back()));
    const QLineF stroke(centres.pointAt(-0.17), centres.pointAt(-0.17 + 1.34 * progress));
    painter.setPen(QPen(QColor(0x6b4a00), 4.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(stroke);
    painter.setPen(QPen(QColor(0xffcf40), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(stroke);
}

} // namespace flipside
