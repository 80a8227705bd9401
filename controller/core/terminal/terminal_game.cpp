#include "controller/core/terminal/terminal_game.h"

#include "controller/core/library/game_files.h"
#include "controller/core/play/roster.h"
#include "controller/core/terminal/terminal_board.h"
#include "controller/core/terminal/terminal_review.h"
#include "controller/core/text/coach_wording.h"
#include "controller/core/text/wording.h"
#include "model/study/stepped_hint.h"

#include <QEventLoop>
#include <QFileInfo>

namespace flipside {
namespace {

/// The game on the board alone. A terminal never shows the moves that were taken back.
GameRecord recordOnBoard(const Session& session) {
    Session line(session.game(), session.seats());
    line.setInfo(session.info());
    for (const Move move : session.tree().movesTo(session.cursor())) {
        line.play(move);
    }
    if (session.turn() == Turn::Over && !session.state().isOver()) {
        line.resign();
    }
    return recordOf(line.game(), line.tree(), Wording::info(line));
}

bool isYes(const QString& words) {
    return words == "y" || words == "yes";
}

} // namespace

TerminalGame::TerminalGame(const SharedOptions& options, QTextStream& in, QTextStream& out,
                           Console console)
    : given_(options), options_(options.appliedTo({})), in_(in), out_(out), console_(console) {}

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
    savedAs_.clear();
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
    if (console_.isSeen) {
        out_ << TerminalBoard(session(), console_).legend() << '\n';
    }
    out_ << reminder() << '\n';
}

QString TerminalGame::reminder() const {
    return console_.isSeen ? tr("Type a square such as c3, or help for the commands.")
                           : tr("Type a square such as c3, or hint, undo, redo or end.");
}

std::optional<TypedLine> TerminalGame::ask(const QString& question) {
    if (hasLeft_) {
        return std::nullopt;
    }
    out_ << question << ' ' << Qt::flush;
    QString line;
    if (!in_.readLineInto(&line)) {
        out_ << '\n';
        hasLeft_ = true;
        return std::nullopt;
    }
    const TypedLine typed(line);
    hasLeft_ = QStringList{"end", "quit", "exit"}.contains(typed.words());
    return hasLeft_ ? std::nullopt : std::optional(typed);
}

bool TerminalGame::chooseSide() {
    static const QStringList person{"", "1", "y", "yes", "you", "me", "i", "first", "b", "black"};
    static const QStringList computer{"2", "n", "no", "c", "computer", "second", "w", "white"};
    while (options_.mode == PlayMode::AgainstComputer && !given_.side) {
        const auto answer = ask(tr("Who goes first? 1 you, 2 the computer [1]:"));
        if (!answer) {
            return false;
        }
        const QString words = answer->words();
        if (person.contains(words) || computer.contains(words)) {
            options_.side = person.contains(words) ? Side::Black : Side::White;
            break;
        }
        if (words == "help") {
            tellHelp();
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
    if (console_.isSeen) {
        out_ << tr("Type review to go over the game, or save FILE to keep it.") << '\n';
    }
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
    while (const auto line = ask(Wording::turn(session()) + " >")) {
        if (line->words() == "hint") {
            if (hint) {
                hint->advance();
            } else {
                hint.emplace(session().state(),
                             Analyst(session().game(), {}).hint(session().state()));
            }
            tellHint(*hint);
        } else if (line->words() == "resign") {
            game_->resign();
            return true;
        } else if (!serve(*line) && obey(line->words())) {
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

bool TerminalGame::serve(const TypedLine& line) {
    if (line.words() == "help" || line.words() == "?") {
        tellHelp();
    } else if (line.words() == "review") {
        tellReview();
    } else if (line.verb() == "save") {
        save(line.path());
    } else {
        return false;
    }
    return true;
}

void TerminalGame::tellHelp() {
    const QList<std::pair<QString, QString>> commands{
        {"c3", tr("Play on that square.")},
        {"hint", tr("The coach’s idea. Ask again for the area, then for the move and why.")},
        {"undo", tr("Take back your last move.")},
        {"redo", tr("Play it again.")},
        {"resign", tr("Give up this game.")},
        {"review", tr("Go over the moves so far, and explain the mistakes.")},
        {"save FILE",
         tr("Write the game. FILE ends in one of %1.").arg(GameFiles::writtenEndings())},
        {"help", tr("Show this list.")},
        {"end", tr("Leave, without saving.")}};
    for (const auto& [command, meaning] : commands) {
        out_ << "  " << command.leftJustified(11) << meaning << '\n';
    }
    if (game_ && console_.isSeen) {
        out_ << TerminalBoard(session(), console_).legend() << '\n';
    }
}

void TerminalGame::tellReview() {
    const int moves = session().node().moveNumber;
    if (moves == 0) {
        out_ << tr("There is no move to review yet.") << '\n';
        return;
    }
    out_ << tr("Reviewing %1…").arg(Wording::moveCount(moves)) << '\n' << Qt::flush;
    // The other limits are the opponent's: a weak opponent must not make a weak coach.
    for (const QString& line : reviewInBrief(session(), {.threads = given_.limits.threads})) {
        out_ << line << '\n';
    }
}

void TerminalGame::save(const QString& path) {
    const WrittenFormat* format = GameFiles::formatFor(path);
    if (path.isEmpty()) {
        out_ << tr("Name the file, as in: save game.sgf") << '\n';
    } else if (!format) {
        out_ << tr("%1 was not saved: its name must end in one of %2.")
                    .arg(path, GameFiles::writtenEndings())
             << '\n';
    } else if (!mayReplace(path)) {
        out_ << tr("%1 is left as it was.").arg(path) << '\n';
    } else {
        try {
            guard_.write(path, *format, format->write(recordOnBoard(session())));
            savedAs_ << path;
            out_ << tr("Saved as %1.").arg(path) << '\n';
        } catch (const FileError& error) {
            out_ << error.message << '\n';
        }
    }
}

bool TerminalGame::mayReplace(const QString& path) {
    if (!console_.isInteractive || savedAs_.contains(path) || !QFileInfo(path).isFile()) {
        return true;
    }
    const auto answer = ask(tr("%1 already exists. Replace it? y or n [n]:").arg(path));
    return answer && isYes(answer->words());
}

bool TerminalGame::askToGoOn() {
    while (const auto answer = ask(tr("Play again? y, n or undo:"))) {
        const QString words = answer->words();
        if (words == "n" || words == "no") {
            return false;
        }
        if (isYes(words) || (words == "undo" && obey(words))) {
            return true;
        }
        serve(*answer);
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
    } else if (words.isEmpty()) {
        complaint = reminder();
    } else if (!move) {
        complaint =
            console_.isSeen
                ? tr("“%1” is not a square or a command. Type help for a list.").arg(words)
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
    out_ << TerminalBoard(session(), console_).text();
}

} // namespace flipside
