#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// Lessons, exercises and progress.
struct LearnCommands {
    Q_DECLARE_TR_FUNCTIONS(LearnCommands)

public:
    static CommandInfo learn();
    static CommandInfo todaysTraining();
    static CommandInfo progress();
    static CommandInfo backToLearn();
    static CommandInfo backToTraining();
    static CommandInfo takeLesson();
    static CommandInfo nextLesson();
    static CommandInfo openGameOfCard();
    static CommandInfo dropCard();
    static CommandInfo exportProgress();
    static CommandInfo resetProgress();
    static CommandInfo resetResults();
};

} // namespace flipside
