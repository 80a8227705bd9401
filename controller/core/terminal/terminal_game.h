#pragma once

#include "controller/core/library/file_guard.h"
#include "controller/core/play/live_game.h"
#include "controller/core/terminal/console.h"
#include "controller/core/terminal/shared_options.h"
#include "controller/core/terminal/typed_line.h"

#include <QTextStream>

namespace flipside {

class SteppedHint;

/// Games played by typing, one after another, until the person stops or the input ends.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    TerminalGame(const SharedOptions& options, QTextStream& in, QTextStream& out,
                 Console console = {});

    void run();

private:
    /// Empty once the person has typed "end" or the input has ended.
    std::optional<TypedLine> ask(const QString& question);
    /// These return false when the person has left.
    bool chooseSide();
    bool playToEnd();
    bool takeTurn();
    /// Also returns true if the person takes the last move back instead.
    bool askToGoOn();
    /// True if the game changed.
    bool obey(const QString& words);
    void tellHint(const SteppedHint& given);
    /// Help, save and review, which leave the game as it is. False if the line is none of them.
    bool serve(const TypedLine& line);
    void tellHelp();
    void tellReview();
    void save(const QString& path);
    bool mayReplace(const QString& path);
    QString reminder() const;

    void beginGame();
    /// For the computer's move, or a forced pass. Throws PlayerFailure.
    void waitForMove();
    void tellMove();
    void draw();
    const Session& session() const { return game_->session(); }

    SharedOptions given_;
    GameOptions options_;
    QTextStream& in_;
    QTextStream& out_;
    Console console_;
    FileGuard guard_;
    /// Where this game has been saved.
    QStringList savedAs_;
    /// The person may also leave in answer to a question within a command.
    bool hasLeft_ = false;
    /// Made once the person has chosen a side.
    std::optional<LiveGame> game_;
};

} // namespace flipside
