#pragma once

namespace flipside {

/// Who is at the other end of standard input and output. By default it is a script.
struct Console {
    static Console ofProcess();

    /// Whether the output goes to a terminal.
    bool isSeen = false;
    /// Whether the input comes from one too, so that a new question takes no line from a script.
    bool isInteractive = false;
    bool hasColour = false;
};

} // namespace flipside
