#pragma once

#include <QString>

namespace flipside {

/// One line on standard error that is rewritten as work goes on, if that is a terminal.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(const QString& text);

private:
    bool isTerminal_;
    qsizetype width_ = 0;
};

} // namespace flipside
