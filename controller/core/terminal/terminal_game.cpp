#include "controller/core/terminal/terminal_game.h"

#include "controller/core/play/roster.h"
#include "controller/core/text/wording.h"
#include "model/strategies/strategy.h"

namespace flipside {

TerminalGame::TerminalGame(const SharedOptions& options, QTextStream& in, QTextStream& out)
    : given_(options), options_(options.appliedTo({})), in_(in), out_(out), random_(options.seed) {}

void TerminalGame::run() {
    while (const auto seats = chooseSeats()) {
        Session session(*options_.game, *seats);
        if (const auto person = session.lonePerson()) {
            const Persona persona = Roster::personaOf(*(*seats)[other(*person)]);
            out_ << tr("You are %1, against %2 (%3). %4")
                        .arg(Wording::side(session.game(), *person), persona.name, persona.rank,
                             persona.style)
                 << '\n';
        }
        out_ << tr("Type a square such as c3, or undo, redo or end.") << '\n';
        do {
            if (!playToEnd(session) || !askToGoOn(session)) {
                return;
            }
        } while (session.turn() != Turn::Over);
    }
}

std::optional<QString> TerminalGame::ask(const QString& question) {
    out_ << question << ' ' << Qt::flush;
    QString line;
    if (!in_.readLineInto(&line)) {
        out_ << '\n';
        return std::nullopt;
    }
    // Normalising lets an input method's full-width letters and digits through.
    line = line.normalized(QString::NormalizationForm_KC).simplified().toLower();
    return line == "end" || line == "quit" || line == "exit" ? std::nullopt : std::optional(line);
}

std::optional<Seats> TerminalGame::chooseSeats() {
    static const QStringList person{"", "1", "y", "yes", "you", "me", "i", "first", "b", "black"};
    static const QStringList computer{"2", "n", "no", "c", "computer", "second", "w", "white"};
    while (options_.mode == PlayMode::AgainstComputer && !given_.side) {
        const auto answer = ask(tr("Who goes first? 1 you, 2 the computer [1]:"));
        if (!answer) {
            return std::nullopt;
        }
        if (person.contains(*answer) || computer.contains(*answer)) {
            options_.side = person.contains(*answer) ? Side::Black : Side::White;
            break;
        }
        out_ << tr("Please type 1 or 2.") << '\n';
    }
    return drawSeats(options_, random_);
}

bool TerminalGame::playToEnd(Session& session) {
    while (session.turn() != Turn::Over) {
        if (session.state().mustPass()) {
            if (session.turn() == Turn::PersonMustPass) {
                draw(session);
            }
            out_ << Wording::pass(session, session.state().sideToMove()) << '\n';
            session.play(Move::pass());
        } else if (session.turn() == Turn::Computer) {
            moveForComputer(session);
        } else if (!takeTurn(session)) {
            return false;
        }
    }
    draw(session);
    out_ << Wording::result(session) << '\n';
    return true;
}

bool TerminalGame::takeTurn(Session& session) {
    draw(session);
    QStringList moves;
    for (const Move move : session.state().legalMoves()) {
        moves << Wording::move(move);
    }
    moves.sort();
    out_ << tr("Legal moves: %1").arg(moves.join(' ')) << '\n';
    while (const auto words = ask(Wording::turn(session) + " >")) {
        if (obey(session, *words)) {
            return true;
        }
    }
    return false;
}

bool TerminalGame::askToGoOn(Session& session) {
    while (const auto answer = ask(tr("Play again? y, n or undo:"))) {
        if (*answer == "n" || *answer == "no") {
            return false;
        }
        if (*answer == "y" || *answer == "yes" || (*answer == "undo" && obey(session, *answer))) {
            return true;
        }
    }
    return false;
}

bool TerminalGame::obey(Session& session, const QString& words) {
    QString complaint;
    const auto move = parseMove(QString(words).remove(' ').toStdString());
    if (words == "undo") {
        complaint = session.canUndo() ? QString() : tr("There is nothing to undo.");
        session.undo();
    } else if (words == "redo") {
        complaint = session.canRedo() ? QString() : tr("There is nothing to redo.");
        session.redo();
    } else if (!move) {
        complaint =
            words.isEmpty() || words == "help" || words == "?"
                ? tr("Type a square such as c3, or undo, redo or end.")
                : tr("“%1” is not a square. Type one such as c3, or undo, redo or end.").arg(words);
    } else if (const auto refusal = session.refusal(*move)) {
        complaint = Wording::refusal(*move, *refusal);
    } else {
        session.play(*move);
    }
    if (!complaint.isEmpty()) {
        out_ << complaint << '\n';
    } else if (!move) {
        const int number = session.node().moveNumber;
        out_ << (number == 0 ? tr("Back at the start.") : tr("Now after move %n.", nullptr, number))
             << '\n';
    }
    return complaint.isEmpty();
}

void TerminalGame::moveForComputer(Session& session) {
    const Side side = session.state().sideToMove();
    out_.flush();
    const Move move = Roster::strategyOf(session.game(), *session.seats()[side], given_.limits)
                          ->chooseMove(session.state(), {random_, table_});
    session.play(move);
    out_ << tr("%1 plays %2.").arg(Wording::player(session, side), Wording::move(move)) << '\n';
}

void TerminalGame::draw(const Session& session) {
    const Board& board = session.state().board();
    out_ << "\n  ";
    for (int column = 0; column < board.size; ++column) {
        out_ << ' ' << QChar('a' + column);
    }
    for (const Square square : board.squares()) {
        if (square.column == 0) {
            out_ << '\n' << QString::number(square.row + 1).rightJustified(2);
        }
        out_ << ' ' << letterOf(board[square]);
    }
    out_ << "\n\n";
    if (session.game().facts().countsPieces) {
        const auto count = [&](Side side) {
            const Piece piece = pieceOf(side);
            return tr("%1 (%2) %3")
                .arg(Wording::side(session.game(), side), QChar(letterOf(piece)))
                .arg(board.count(piece));
        };
        out_ << count(Side::Black) << ", " << count(Side::White) << '\n';
    }
    if (session.game().facts().hasToken) {
        out_ << (board.token ? tr("The token is on %1’s side.")
                                   .arg(Wording::side(session.game(), *board.token))
                             : tr("The token is in the centre."))
             << ' ' << tr("A move onto a grey piece (G) is a Change.") << '\n';
    }
}

} // namespace flipside
