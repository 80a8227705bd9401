#include "controller/core/engines/nboard_engine.h"

#include "controller/core/library/game_files.h"
#include "controller/core/play/roster.h"
#include "controller/core/text/wording.h"
#include "model/records/notation.h"
#include "model/strategies/level.h"
#include "model/strategies/strategy.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace flipside {
namespace {

/// Reads on while the engine thinks, so that it can be interrupted.
class Inbox {
public:
    struct Letter {
        QString line;
        /// Stopped by the next `ping` or `quit`.
        std::stop_token stop;
    };

    explicit Inbox(QTextStream& in) : reader_([this, &in] { read(in); }) {}

    /// Waits for one. The last is always `quit`.
    Letter take() {
        std::unique_lock lock(mutex_);
        arrived_.wait(lock, [this] { return !letters_.empty(); });
        Letter letter = std::move(letters_.front());
        letters_.pop_front();
        return letter;
    }

private:
    void read(QTextStream& in) {
        std::stop_source interrupt;
        for (QString line; in.readLineInto(&line);) {
            line = line.trimmed();
            if (line == "quit" || line.startsWith("ping")) {
                std::exchange(interrupt, {}).request_stop();
            }
            if (line == "quit") {
                break;
            }
            post({line, interrupt.get_token()});
        }
        post({"quit"});
    }

    void post(Letter letter) {
        const std::lock_guard lock(mutex_);
        letters_.push_back(std::move(letter));
        arrived_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Letter> letters_;
    std::jthread reader_;
};

} // namespace

QString nboardMove(Move move) {
    return move.isPass() ? "PA" : QString::fromStdString(nameOf(move)).toUpper();
}

NboardEngine::NboardEngine(const SharedOptions& options, QTextStream& out)
    : out_(out), game_(options.game ? options.game : &defaultGame()), state_(game_->start()),
      random_(options.seed),
      opponent_(drawPlayer(options.opponent.value_or(PlayerSpec::level(10)), random_)),
      limits_(options.limits) {}

void NboardEngine::run(QTextStream& in) {
    Inbox inbox(in);
    for (auto letter = inbox.take(); letter.line != "quit"; letter = inbox.take()) {
        obey(letter.line.simplified(), letter.stop);
    }
}

void NboardEngine::obey(const QString& line, const std::stop_token& stop) {
    const QString command = line.section(' ', 0, 0);
    const QString rest = line.section(' ', 1);
    if (command == "nboard") {
        say("set myname Flipside");
    } else if (line.startsWith("set depth ")) {
        if (const int depth = rest.section(' ', 1).toInt(); depth > 0) {
            limits_.depth = std::min(depth, SearchLimits::maxDepth);
        }
    } else if (line.startsWith("set game")) {
        setGame(rest.section(' ', 1));
    } else if (command == "move" || readMove(command.section('/', 0, 0).toStdString())) {
        play(command == "move" ? rest : line);
    } else if (command == "ping") {
        say(("pong " + rest).trimmed());
    } else if (command == "learn") {
        say("learned");
    } else if ((command == "go" || command == "hint") && !state_) {
        say("status no position: send set game");
    } else if (command == "go") {
        go(stop);
    } else if (command == "hint") {
        hint(rest.toInt(), stop);
    }
}

void NboardEngine::setGame(const QString& ggf) {
    state_.reset();
    const auto problem =
        readGames(ggf.toStdString(), {}, [this](ReadGame&& read, double /*progress*/) {
            if (read.problem) {
                say("status " + GameFiles::describe(*read.problem));
            } else {
                game_ = read.record.game;
                state_ = read.record.end();
            }
            return false;
        });
    if (problem) {
        say("status " + GameFiles::describe(*problem));
    }
}

void NboardEngine::play(const QString& text) {
    const QString word = text.section('/', 0, 0).section(' ', 0, 0);
    const auto move = readMove(word.toStdString());
    if (!state_ || (move == Move::pass() && state_->isOver())) {
        return;
    }
    if (move && !move->isPass() && state_->mustPass()) {
        state_ = state_->after(Move::pass());
    }
    if (move && state_->isLegal(*move)) {
        state_ = state_->after(*move);
        return;
    }
    say("status " + word + ": " +
        (move ? Wording::cause(*state_->refusal(*move)) : "that is not a move"));
    state_.reset();
}

void NboardEngine::go(const std::stop_token& stop) {
    say("=== " + nboardMove(state_->isOver() ? Move::pass()
                                             : Roster::strategyOf(*game_, opponent_, limits_)
                                                   ->chooseMove(*state_, {random_, table_, stop})));
}

/// Each search leaves out the moves that have been given already.
void NboardEngine::hint(int count, const std::stop_token& stop) {
    SearchRequest request{.limits = limited(game_->level(levelCount), limits_).limits,
                          .stop = stop,
                          .reusesTable = true,
                          .wantsLine = true};
    for (const Move move : state_->legalMoves()) {
        request.candidates.push_back({move});
    }
    count = std::min(count, static_cast<int>(request.candidates.size()));
    if (request.limits.time && count > 0) {
        *request.limits.time /= count;
    }
    for (; count > 0; --count) {
        const SearchResult result = game_->search(*state_, request, table_);
        QStringList line;
        for (const Move move : result.line) {
            line << nboardMove(move);
        }
        say(QString("search %1 %2 0 %3")
                .arg(line.join('-'), QString::number(inPieces(result.score), 'f', 2),
                     result.exact ? "100%" : QString::number(result.depth)));
        std::erase_if(request.candidates,
                      [&](const Candidate& candidate) { return candidate.move == result.move; });
    }
}

} // namespace flipside
