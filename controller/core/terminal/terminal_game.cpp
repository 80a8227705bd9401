#include "controller/core/terminal/terminal_game.h"

#include "controller/core/play/roster.h"
#include "controller/core/text/coach_wording.h"
#include "controller/core/text/wording.h"
#include "model/study/stepped_hint.h"

#include <QEventLoop>

namespace flipside {

TerminalGame::TerminalGame(const SharedOptions& options, QTextStream& in, QTextStream& out)
    : given_(options), options_(options.appliedTo({})), in_(in), out_(out) {}

void TerminalGame::run() {
    while (chooseSide()) {
        beginGame();
        do {
            if (!playToEnd() || !askToGoOn()) {
                return;
            }
        } while (session().turn() != Turn::Over);
    }
}

void TerminalGame::beginGame() {
    if (game_) {
        game_->start(options_);
    } else {
        game_.emplace(LiveGame::Setup{.options = options_,
                                      .seed = given_.seed,
                                      .turns = {.limits = given_.limits,
                                                .pacing = {.move = {}, .pass = {}},
                                                .seedsEachMove = false}});
        QObject::connect(&*game_, &LiveGame::moved, [this] { tellMove(); });
        game_->setAutoPass(true);
        game_->run();
    }
    if (const auto person = session().lonePerson()) {
        const Persona persona = Roster::personaOf(*session().seats()[other(*person)]);
        out_ << tr("You are %1, against %2 (%3). %4")
                    .arg(Wording::side(session().game(), *person), persona.name, persona.rank,
                         persona.style)
             << '\n';
    }
    out_ << tr("Type a square such as c3, or hint, undo, redo or end.") << '\n';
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

bool TerminalGame::chooseSide() {
    static const QStringList person{"", "1", "y", "yes", "you", "me", "i", "first", "b", "black"};
    static const QStringList computer{"2", "n", "no", "c", "computer", "second", "w", "white"};
    while (options_.mode == PlayMode::AgainstComputer && !given_.side) {
        const auto answer = ask(tr("Who goes first? 1 you, 2 the computer [1]:"));
        if (!answer) {
            return false;
        }
        if (person.contains(*answer) || computer.contains(*answer)) {
            options_.side = person.contains(*answer) ? Side::Black : Side::White;
            break;
        }
        out_ << tr("Please type 1 or 2.") << '\n';
    }
    return true;
}

bool TerminalGame::playToEnd() {
    while (session().turn() != Turn::Over) {
        if (session().turn() != Turn::Person) {
            waitForMove();
        } else if (!takeTurn()) {
            return false;
        }
    }
    draw();
    out_ << Wording::result(session()) << '\n';
    return true;
}

bool TerminalGame::takeTurn() {
    draw();
    QStringList moves;
    for (const Move move : session().state().legalMoves()) {
        moves << Wording::move(move);
    }
    moves.sort();
    out_ << tr("Legal moves: %1").arg(moves.join(' ')) << '\n';
    std::optional<SteppedHint> hint;
    while (const auto words = ask(Wording::turn(session()) + " >")) {
        if (*words == "hint") {
            if (hint) {
                hint->advance();
            } else {
                hint.emplace(session().state(),
                             Analyst(session().game(), {}).hint(session().state()));
            }
            tellHint(*hint);
        } else if (obey(*words)) {
            return true;
        }
    }
    return false;
}

void TerminalGame::tellHint(const SteppedHint& given) {
    const Game& game = session().game();
    switch (given.step()) {
    case SteppedHint::Step::Idea:
        out_ << tr("Hint: %1").arg(CoachWording::nudge(given.hint())) << '\n'
             << tr("Type hint again to see where to look.") << '\n';
        break;
    case SteppedHint::Step::Area:
        out_ << tr("Hint: The move is on one of these squares: %1.")
                    .arg(Wording::squares(given.hint().area))
             << '\n'
             << tr("Type hint again to see the move.") << '\n';
        break;
    case SteppedHint::Step::Move:
        out_ << tr("Hint: %1").arg(CoachWording::answer(game, session().state(), given.hint()))
             << '\n';
        break;
    }
}

bool TerminalGame::askToGoOn() {
    while (const auto answer = ask(tr("Play again? y, n or undo:"))) {
        if (*answer == "n" || *answer == "no") {
            return false;
        }
        if (*answer == "y" || *answer == "yes" || (*answer == "undo" && obey(*answer))) {
            return true;
        }
    }
    return false;
}

bool TerminalGame::obey(const QString& words) {
    QString complaint;
    const auto move = parseMove(QString(words).remove(' ').toStdString());
    if (words == "undo") {
        complaint = session().canUndo() ? QString() : tr("There is nothing to undo.");
        game_->apply(&Session::undo);
    } else if (words == "redo") {
        complaint = session().canRedo() ? QString() : tr("There is nothing to redo.");
        game_->apply(&Session::redo);
    } else if (!move) {
        complaint =
            words.isEmpty() || words == "help" || words == "?"
                ? tr("Type a square such as c3, or hint, undo, redo or end.")
                : tr("“%1” is not a square. Type one such as c3, or hint, undo, redo or end.")
                      .arg(words);
    } else if (const auto refusal = game_->play(*move)) {
        complaint = Wording::refusal(*move, *refusal);
    }
    if (!complaint.isEmpty()) {
        out_ << complaint << '\n';
    } else if (!move) {
        const int number = session().node().moveNumber;
        out_ << (number == 0 ? tr("Back at the start.") : tr("Now after move %n.", nullptr, number))
             << '\n';
    }
    return complaint.isEmpty();
}

void TerminalGame::waitForMove() {
    QEventLoop loop;
    std::optional<PlayerFailure> trouble;
    QObject::connect(&*game_, &LiveGame::moved, &loop, &QEventLoop::quit);
    QObject::connect(&*game_, &LiveGame::playerFailed, &loop, [&](const PlayerFailure& failure) {
        trouble = failure;
        loop.quit();
    });
    out_.flush();
    loop.exec();
    if (trouble) {
        throw PlayerFailure(*trouble);
    }
}

void TerminalGame::tellMove() {
    const GameTree::Node& last = session().node();
    if (last.move.isPass()) {
        out_ << Wording::pass(session(), last.mover) << '\n';
    } else if (session().seats()[last.mover]) {
        out_ << tr("%1 plays %2.")
                    .arg(Wording::player(session(), last.mover), Wording::move(last.move))
             << '\n';
    }
    if (session().turn() == Turn::PersonMustPass) {
        draw();
    }
}

void TerminalGame::draw() {
    const Board& board = session().state().board();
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
    if (session().game().facts().countsPieces) {
        const auto count = [&](Side side) {
            const Piece piece = pieceOf(side);
            return tr("%1 (%2) %3")
                .arg(Wording::side(session().game(), side), QChar(letterOf(piece)))
                .arg(board.count(piece));
        };
        out_ << count(Side::Black) << ", " << count(Side::White) << '\n';
    }
    if (session().game().facts().hasToken) {
        out_ << (board.token ? tr("The token is on %1’s side.")
                                   .arg(Wording::side(session().game(), *board.token))
                             : tr("The token is in the centre."))
             << ' ' << tr("A move onto a grey piece (G) is a Change.") << '\n';
    }
}

} // namespace flipside
