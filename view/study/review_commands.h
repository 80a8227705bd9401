#pragma once

#include "view/shell/commands.h"

#include <QCoreApplication>

namespace flipside {

/// The ways through the story of a review.
struct ReviewCommands {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommands)

public:
    static CommandInfo nextMoment();
    static CommandInfo previousMoment();
    static CommandInfo leaveSideLine();
};

} // namespace flipside
