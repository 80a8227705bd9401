#pragma once

#include "model/session/game_options.h"
#include "model/strategies/thinking_limits.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <limits>

namespace flipside {

/// The command line is wrong, and the program ends with status 2.
struct UsageError {
    static constexpr int exitStatus = 2;
    QString message;
};

/// The options that the window and every command understand.
struct SharedOptions {
    Q_DECLARE_TR_FUNCTIONS(SharedOptions)

public:
    static void addTo(QCommandLineParser& parser);
    /// Throws UsageError.
    static SharedOptions readFrom(const QCommandLineParser& parser);

    /// Throws UsageError, naming `what`, unless the text is a whole number in the range.
    static int toNumber(const QString& what, const QString& text, int least,
                        int most = std::numeric_limits<int>::max());
    /// Reads the limits whose names end in `suffix` over the given ones. Throws UsageError.
    static ThinkingLimits readLimits(const QCommandLineParser& parser, const QString& suffix,
                                     ThinkingLimits limits);
    /// Throws UsageError.
    static PlayerSpec toOpponent(const QString& id);

    /// The given options laid over those that would hold without them.
    GameOptions appliedTo(GameOptions options) const;

    /// Null if not given.
    const Game* game = nullptr;
    std::optional<PlayMode> mode;
    std::optional<PlayerSpec> opponent;
    std::optional<Side> side;
    /// Drawn at random if not given.
    std::uint64_t seed = 0;
    ThinkingLimits limits;
    /// Of the files to be read; empty if not given.
    std::string charset;

private:
    static QString gameIds();
    static QString opponentIds();
    void readPlayers(const QCommandLineParser& parser);
    void readSeed(const QCommandLineParser& parser);
};

} // namespace flipside
