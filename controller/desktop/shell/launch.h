#pragma once

#include "controller/core/play/live_game.h"

#include <QDate>
#include <QStringList>

namespace flipside {

/// How the program was started.
struct Launch {
    GameOptions options;
    std::uint64_t seed = 0;
    ThinkingLimits limits;
    Pacing pacing;
    /// Where games are kept.
    QString dataPath;
    /// If not, the last game goes to My Games and a new one starts.
    bool resumes = true;
    /// If not, it begins on the board.
    bool opensLastScreen = false;
    QStringList files;
    /// Of those files; empty to go by what they say.
    std::string charset;
    /// Before a bulk review goes on, so that it costs the launch nothing.
    std::chrono::milliseconds reviewDelay{1500};
    /// See OpenTraining.
    std::chrono::milliseconds cardDelay{1000};
    std::function<QDate()> today = QDate::currentDate;
    /// See Speaker.
    QString soundProgram;
    TimeSource now = steadyTime;
};

} // namespace flipside
