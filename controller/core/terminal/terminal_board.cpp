#include "controller/core/terminal/terminal_board.h"

#include "controller/core/text/wording.h"

namespace flipside {
namespace {

/// The board brings its own background, so that black and white show on any terminal. The numbers
/// are of the 256-colour palette, which themes leave alone.
QString inColour(QChar letter, Piece piece, bool isLegal, bool isLastMove) {
    constexpr int green = 29;
    constexpr int yellow = 226;
    int ink = 22;
    if (isLegal) {
        ink = yellow;
    } else if (piece == Piece::Grey) {
        ink = 248;
    } else if (piece != Piece::Empty) {
        ink = piece == Piece::Black ? 16 : 231;
    }
    return QString("\x1b[0;48;5;%1m \x1b[%2;38;5;%3m%4")
        .arg(QString::number(green), isLastMove ? "1;4" : "1", QString::number(ink), letter);
}

} // namespace

QString TerminalBoard::legend() const {
    return session_.game().facts().hasToken
               ? tr("+ marks a square where you can place a piece, and g a grey piece that you "
                    "can Change.")
               : tr("+ marks a square where you can move.");
}

QString TerminalBoard::squares() const {
    const Board& board = session_.state().board();
    QString text = "\n  ";
    for (int column = 0; column < board.size; ++column) {
        text += QString(' ') + QChar('a' + column);
    }
    for (int row = 0; row < board.size; ++row) {
        text += '\n' + QString::number(row + 1).rightJustified(2);
        for (int column = 0; column < board.size; ++column) {
            text += cell({column, row});
        }
        if (console_.hasColour) {
            text += "\x1b[24m \x1b[0m";
        }
    }
    return text + "\n\n";
}

QString TerminalBoard::cell(Square square) const {
    const Piece piece = session_.state().board()[square];
    const bool isMarked =
        console_.isSeen && session_.turn() == Turn::Person && session_.state().isLegal(square);
    QChar letter(letterOf(piece));
    if (isMarked) {
        letter = piece == Piece::Empty ? QChar('+') : letter.toLower();
    }
    const bool isLastMove = session_.node().parent && session_.node().move == Move(square);
    return console_.hasColour ? inColour(letter, piece, isMarked, isLastMove)
                              : QString(' ') + letter;
}

QString TerminalBoard::counts() const {
    const Game& game = session_.game();
    if (!game.facts().countsPieces) {
        return {};
    }
    const auto count = [&](const QString& name, Piece piece) {
        return tr("%1 (%2) %3")
            .arg(name, QChar(letterOf(piece)))
            .arg(session_.state().board().count(piece));
    };
    QStringList parts;
    for (const Side side : bothSides) {
        parts << count(Wording::side(game, side), pieceOf(side));
    }
    if (console_.isSeen && game.facts().hasToken) {
        parts << count(tr("grey"), Piece::Grey);
    }
    return parts.join(", ") + '\n';
}

QString TerminalBoard::token() const {
    if (!session_.game().facts().hasToken) {
        return {};
    }
    return Wording::token(session_) + ' ' + tr("A move onto a grey piece (G) is a Change.") + '\n';
}

} // namespace flipside
