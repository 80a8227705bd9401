#pragma once

#include <QString>

namespace flipside {

/// A line of input, read as a command.
class TypedLine {
public:
    explicit TypedLine(const QString& line) : line_(line.trimmed()) {}

    /// All of it, in lower case and with single spaces.
    QString words() const;
    QString verb() const { return words().section(' ', 0, 0); }
    /// What follows the verb, as it was typed. As in a shell, quotes may stand round it, and `~/`
    /// is the home folder.
    QString path() const;

private:
    QString line_;
};

} // namespace flipside
