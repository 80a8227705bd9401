#pragma once

#include "controller/core/terminal/shared_options.h"

#include <QJsonObject>
#include <QTextStream>

namespace flipside {

/// What a command was given is wrong, and the program ends with status 1.
struct InputError {
    static constexpr int exitStatus = 1;
    QString message;
};

/// One run of a command: what it was given, and where its output goes.
class Invocation {
public:
    /// Throws UsageError.
    explicit Invocation(const QCommandLineParser& parser);

    const QCommandLineParser& parser() const { return parser_; }
    const SharedOptions& options() const { return options_; }
    const Game& game() const { return options_.game ? *options_.game : defaultGame(); }
    /// Counted from 0, after the command's name.
    QString argument(int index) const { return parser_.positionalArguments().at(index + 1); }

    bool wantsJson() const { return parser_.isSet("json"); }
    /// Prints one result on a line, in the form that was asked for.
    void report(const QJsonObject& json, const QString& text) const;
    static void complain(const QString& message);

private:
    const QCommandLineParser& parser_;
    SharedOptions options_;
};

struct Subcommand {
    QString name;
    QString summary;
    /// Each must be given: its name, and what it is.
    QList<std::pair<QString, QString>> arguments;
    QList<QCommandLineOption> options;
    /// Returns the exit status, or throws UsageError or InputError.
    int (*run)(const Invocation&) = nullptr;
    /// If set, any number of arguments may follow those, and `run` checks them.
    std::optional<std::pair<QString, QString>> moreArguments;
};

/// For the commands in which level 10 plays.
QList<QCommandLineOption> bookOptions();

Subcommand playCommand();
Subcommand perftCommand();
Subcommand matchCommand();
Subcommand replayCommand();
Subcommand convertCommand();
Subcommand puzzleCommand();
Subcommand solveCommand();
Subcommand reviewCommand();
Subcommand reportCommand();
Subcommand libraryCommand();
Subcommand exploreCommand();
Subcommand bookCommand();
Subcommand lessonsCommand();
Subcommand exercisesCommand();
Subcommand benchCommand();
Subcommand gtpCommand();
Subcommand nboardCommand();

} // namespace flipside
