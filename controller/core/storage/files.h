#pragma once

#include <QCoreApplication>
#include <QString>

#include <string>
#include <string_view>

namespace flipside {

/// Reading or writing failed. The message names the file and the cause.
struct FileError {
    QString message;
};

class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// A path of "-" is standard input. Throws FileError, at once if the file is over the limit.
    static std::string read(const QString& path, std::size_t mostBytes);
    /// All or nothing: after a failure or a crash the old file is whole. Throws FileError.
    static void write(const QString& path, std::string_view bytes);

    /// One that is not there is no failure. Throws FileError.
    static void remove(const QString& path);
    /// What messages call a file.
    static QString nameOf(const QString& path);
};

} // namespace flipside
