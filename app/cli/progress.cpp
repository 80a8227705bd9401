#include "app/cli/progress.h"

#include <QTextStream>

#include <cstdio>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace flipside {

ProgressLine::ProgressLine() : isTerminal_(isatty(fileno(stderr)) != 0) {}

ProgressLine::~ProgressLine() {
    show({});
}

void ProgressLine::show(const QString& text) {
    if (isTerminal_) {
        QTextStream(stderr) << text.leftJustified(std::exchange(width_, text.size())) << '\r';
    }
}

} // namespace flipside
