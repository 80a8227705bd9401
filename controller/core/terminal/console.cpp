#include "controller/core/terminal/console.h"

#include <QByteArray>

#include <cstdio>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace flipside {

Console Console::ofProcess() {
    const bool isSeen = isatty(fileno(stdout)) != 0;
    return {.isSeen = isSeen,
            .isInteractive = isSeen && isatty(fileno(stdin)) != 0,
            .hasColour =
                isSeen && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb"};
}

} // namespace flipside
