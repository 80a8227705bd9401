#include "controller/core/terminal/shared_options.h"

#include "controller/core/play/roster.h"
#include "model/base/charsets.h"
#include "model/search/search_request.h"

#include <QRandomGenerator>

namespace flipside {

QString SharedOptions::gameIds() {
    QStringList ids;
    for (const Game* game : allGames()) {
        ids << QString::fromUtf8(game->id());
    }
    return ids.join(", ");
}

QString SharedOptions::opponentIds() {
    QStringList ids{tr("1 to %1").arg(levelCount)};
    for (const PlayerSpec& opponent : Roster::all()) {
        if (!opponent.levelNumber()) {
            ids << QString::fromStdString(opponent.id);
        }
    }
    return ids.join(", ");
}

void SharedOptions::addTo(QCommandLineParser& parser) {
    parser.addOptions({
        {"game", tr("The game: %1.").arg(gameIds()), "G"},
        {"opponent", tr("The opponent: %1, or human.").arg(opponentIds()), "O"},
        {"side", tr("Your side: black (moves first) or white."), "S"},
        {"seed",
         tr("The same seed gives the same game, unless a time limit or several threads are in "
            "play."),
         "N"},
        {"move-time", tr("The most that the computer thinks about a move, in milliseconds."), "MS"},
        {"depth", tr("The most moves that the computer looks ahead."), "N"},
        {"threads", tr("The most threads that a search may use."), "N"},
        {"encoding", tr("The character set of the file to read, such as Shift_JIS."), "NAME"},
    });
}

SharedOptions SharedOptions::readFrom(const QCommandLineParser& parser) {
    SharedOptions options;
    if (parser.isSet("game")) {
        options.game = findGame(parser.value("game").toLower().toStdString());
        if (!options.game) {
            throw UsageError{
                tr("There is no game “%1”. Choose from %2.").arg(parser.value("game"), gameIds())};
        }
    }
    options.charset = parser.value("encoding").toStdString();
    if (parser.isSet("encoding") && !isKnownCharset(options.charset)) {
        throw UsageError{tr("There is no character set “%1”. --encoding takes a name such as %2.")
                             .arg(parser.value("encoding"), "UTF-8, Shift_JIS, windows-1252")};
    }
    options.readPlayers(parser);
    options.readSeed(parser);
    options.limits = readLimits(parser, {}, {});
    return options;
}

void SharedOptions::readPlayers(const QCommandLineParser& parser) {
    if (parser.isSet("side")) {
        const QString name = parser.value("side").toLower();
        if (name != "black" && name != "white") {
            throw UsageError{
                tr("--side takes black or white, not “%1”.").arg(parser.value("side"))};
        }
        side = name == "black" ? Side::Black : Side::White;
        mode = PlayMode::AgainstComputer;
    }
    if (parser.value("opponent").toLower() == "human") {
        mode = PlayMode::TwoPeople;
    } else if (parser.isSet("opponent")) {
        opponent = toOpponent(parser.value("opponent"));
        mode = PlayMode::AgainstComputer;
    }
}

void SharedOptions::readSeed(const QCommandLineParser& parser) {
    seed = QRandomGenerator::system()->generate64();
    if (parser.isSet("seed")) {
        bool isNumber = false;
        seed = parser.value("seed").toULongLong(&isNumber);
        if (!isNumber) {
            throw UsageError{
                tr("--seed takes a whole number from 0 up, not “%1”.").arg(parser.value("seed"))};
        }
    }
}

ThinkingLimits SharedOptions::readLimits(const QCommandLineParser& parser, const QString& suffix,
                                         ThinkingLimits limits) {
    const auto given = [&](const QString& limit, int most = std::numeric_limits<int>::max()) {
        const QString name = limit + suffix;
        return parser.isSet(name)
                   ? std::optional(toNumber("--" + name, parser.value(name), 1, most))
                   : std::nullopt;
    };
    if (const auto depth = given("depth", SearchLimits::maxDepth)) {
        limits.depth = depth;
    }
    if (const auto time = given("move-time")) {
        limits.time = std::chrono::milliseconds(*time);
    }
    if (const auto threads = given("threads")) {
        limits.threads = std::min(*threads, SearchLimits::maxThreads);
    }
    return limits;
}

int SharedOptions::toNumber(const QString& what, const QString& text, int least, int most) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && number >= least && number <= most) {
        return number;
    }
    if (most == std::numeric_limits<int>::max()) {
        throw UsageError{tr("%1 takes a whole number from %2 up, not “%3”.")
                             .arg(what, QString::number(least), text)};
    }
    throw UsageError{tr("%1 takes a whole number from %2 to %3, not “%4”.")
                         .arg(what, QString::number(least), QString::number(most), text)};
}

PlayerSpec SharedOptions::toOpponent(const QString& id) {
    if (const auto found = Roster::find(id.toStdString())) {
        return *found;
    }
    throw UsageError{tr("There is no opponent “%1”. Choose from %2.").arg(id, opponentIds())};
}

GameOptions SharedOptions::appliedTo(GameOptions options) const {
    options.game = game ? game : options.game;
    options.mode = mode.value_or(options.mode);
    options.opponent = opponent.value_or(options.opponent);
    options.side = side ? side : options.side;
    return options;
}

} // namespace flipside
