#pragma once

#include <QDir>
#include <QFile>

#include <csignal>
#include <stdexcept>
#include <sys/resource.h>
#include <unistd.h>

namespace flipside::test {

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Makes the folder too. Returns the path.
inline QString putFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(content) != content.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
    return path;
}

/// While this lives, no file can be written past a size, as on a disk that has just filled up.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes = 20) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tiny{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit before_{};
};

/// While this lives, nothing can be made in a folder. Root ignores permissions, and so steps down.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(const QString& path) : path_(path), before_(QFile::permissions(path)) {
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther |
                                        QFile::ExeOther);
        constexpr uid_t nobody = 65534;
        steppedDown_ = geteuid() == 0 && seteuid(nobody) == 0;
    }
    ~ReadOnlyFolder() {
        if (steppedDown_ && seteuid(0) != 0) {
            std::abort();
        }
        QFile::setPermissions(path_, before_);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;

private:
    QString path_;
    QFile::Permissions before_;
    bool steppedDown_ = false;
};

} // namespace flipside::test
