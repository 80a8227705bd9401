#include "controller/core/library/game_files.h"
#include "controller/core/text/wording.h"

namespace flipside {

QString GameFiles::describe(const QString& source, int gameNumber, const Problem& problem) {
    const QString game = tr("%1, game %2").arg(source, QString::number(gameNumber));
    return problem.line == 0
               ? tr("%1: %2.").arg(game, describe(problem))
               : tr("%1, line %2: %3.").arg(game, QString::number(problem.line), describe(problem));
}

QString GameFiles::describe(const Problem& problem) {
    if (problem.moveNumber == 0) {
        return cause(problem);
    }
    return tr("move %1, %2: %3")
        .arg(QString::number(problem.moveNumber), QString::fromStdString(problem.text),
             cause(problem));
}

// NOLINTNEXTLINE(readability-function-size): in one switch, the compiler finds a missing fault.
QString GameFiles::cause(const Problem& problem) {
    namespace limits = record_limits;
    const QString text = QString::fromStdString(problem.text);
    switch (problem.fault) {
    case Fault::IllegalMove:
        return Wording::cause(problem.refusal);
    case Fault::NotAMove:
        return tr("that is not a move");
    case Fault::WrongSide:
        return tr("it is the other side’s turn");
    case Fault::BadBoard:
        return tr("the starting board does not fit the game (“%1”)").arg(text);
    case Fault::NoSideToMove:
        return tr("the board does not say who is to move; put X or O after it");
    case Fault::SetUpInMidGame:
        return tr("pieces are set up (%1) after the game has begun").arg(text);
    case Fault::CutShort:
        return tr("the record is cut short");
    case Fault::UnexpectedText:
        return tr("“%1” makes no sense here").arg(text);
    case Fault::TooManyMoves:
        return tr("the game has more than %1 moves, which is the limit").arg(limits::movesInGame);
    case Fault::LineTooLong:
        return tr("a line of play is longer than %1 moves, which is the limit")
            .arg(limits::movesInLine);
    case Fault::NestedTooDeep:
        return tr("variations are nested more than %1 deep, which is the limit")
            .arg(limits::nesting);
    case Fault::TooManyValues:
        return tr("the game has more than %1 values in brackets, which is the limit")
            .arg(limits::valuesInGame);
    case Fault::AntiReversi:
        return tr("Flipside does not play anti-Reversi, in which the fewest discs win");
    case Fault::OctagonalBoard:
        return tr("Flipside does not play on an octagonal board");
    case Fault::OtherGame:
        return tr("Flipside does not play %1").arg(text);
    case Fault::OtherBoardSize:
        return tr("Flipside does not play this game on a board of size %1").arg(text);
    case Fault::NewerVersion:
        return tr("it was saved by a newer Flipside, in format version %1").arg(text);
    case Fault::NoMoves:
        return tr("the record does not list the game’s moves");
    case Fault::BadPosition:
        return tr("the position with %1 discs is damaged").arg(text);
    case Fault::NumberMissing:
        return tr("no square of the grid has the number %1").arg(text);
    case Fault::NumberRepeated:
        return tr("more than one square of the grid has the number %1").arg(text);
    case Fault::BadJson:
        return tr("the JSON has a syntax error near “%1”").arg(text);
    case Fault::JsonTooDeep:
        return tr("the JSON is nested more than %1 deep, which is the limit")
            .arg(limits::jsonNesting);
    case Fault::JsonTooLarge:
        return tr("the game takes more than %1 MiB, which is the limit")
            .arg(limits::jsonBytesInGame >> 20);
    case Fault::NoGame:
        return tr("no game was found in it");
    case Fault::FileTooLarge:
        return tr("it is over the limit of %1 MiB").arg(limits::fileBytes >> 20);
    case Fault::TooManyGames:
        return tr("it has more than %1 games, which is the limit").arg(limits::gamesInFile);
    case Fault::WthorNames:
        return tr("this WTHOR file holds only names; open a .wtb file beside it");
    case Fault::WthorPuzzles:
        return tr("this WTHOR file holds puzzles, which Flipside does not read");
    case Fault::WthorBoardSize:
        return tr("Flipside does not read WTHOR files for a board of size %1").arg(text);
    case Fault::GamesMissing:
        return tr("the file is cut short after game %1").arg(text);
    }
    Q_UNREACHABLE();
}

} // namespace flipside
