#pragma once

#include <QProcess>

namespace flipside {

/// Plays sounds through a small program of its own, which is started for the first of them. The
/// window thus never loads Qt Multimedia or waits for a sound server, and is silent without them.
class Speaker : public QObject {
    Q_OBJECT

public:
    /// Empty if this build has none.
    static QString defaultProgram();

    explicit Speaker(QString program) : program_(std::move(program)) {}
    ~Speaker() override;

    /// "move", "pass" or "end".
    void play(const QByteArray& sound);

signals:
    void asked(const QByteArray& sound);

private:
    QString program_;
    QProcess process_;
};

} // namespace flipside
