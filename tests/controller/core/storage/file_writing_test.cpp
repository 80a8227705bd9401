#include "controller/core/storage/files.h"
#include "tests/support/disk.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace flipside::test {

class FileWritingTest : public QObject {
    Q_OBJECT

private slots:
    void theLongestNamesCanBeWrittenAndReplaced() {
        for (const QString& name : {QString(251, 'a') + ".sgf", QString(85, u'棋')}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath(name);
            Files::write(path, "old");
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
            QVERIFY(QFile::link(path, folder.filePath("link")));
            Files::write(folder.filePath("link"), "new");
            QCOMPARE(contentOf(path), "new");
            QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadOther));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
        }
    }

    void aFullDiskLeavesSuchAFileWhole() {
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath(QString(255, 'a')), "old");
        {
            const FullDisk full;
            QVERIFY_THROWS_EXCEPTION(FileError, Files::write(path, std::string(100, 'x')));
        }
        QCOMPARE(contentOf(path), "old");
    }

    void aNameThatIsTooLongIsCalledThat() {
        const QTemporaryDir folder;
        QString message;
        try {
            Files::write(folder.filePath(QString(256, 'a')), "text");
        } catch (const FileError& error) {
            message = error.message;
        }
        QVERIFY2(message.endsWith("too long."), qPrintable(message));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

FLIPSIDE_TEST(FileWritingTest);

} // namespace flipside::test

#include "file_writing_test.moc"
