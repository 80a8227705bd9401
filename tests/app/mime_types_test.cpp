#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace flipside::test {

class MimeTypesTest : public QObject {
    Q_OBJECT

private slots:
    void goKeepsItsFiles() {
        const QByteArray usual = contentOf("/usr/share/mime/packages/freedesktop.org.xml");
        if (usual.isEmpty() || QStandardPaths::findExecutable("gio").isEmpty()) {
            QSKIP("This needs shared-mime-info and gio.");
        }
        const QTemporaryDir data;
        putFile(data.filePath("mime/packages/freedesktop.org.xml"), usual);
        putFile(data.filePath("mime/packages/flipside.xml"),
                contentOf(sourcePath("resources/desktop/flipside-mime.xml")));
        const auto run = [&](const QString& program, const QStringList& arguments) {
            QProcess process;
            process.setEnvironment({"XDG_DATA_HOME=" + data.path(), "XDG_DATA_DIRS=" + data.path(),
                                    "PKGSYSTEM_ENABLE_FSYNC=0"});
            process.start(program, arguments);
            process.waitForFinished(-1);
            return process.readAllStandardOutput();
        };
        run("update-mime-database", {data.filePath("mime")});
        for (const auto& [content, type] : {std::pair{"(;GM[1]FF[4]SZ[19];B[pd])", "x-go-sgf"},
                                            {"(;SZ[19];B[pd])", "x-go-sgf"},
                                            {"(;FF[4]GM[2];B[fe])", "x-reversi-sgf"},
                                            {"(;GM[YWF]FF[4])", "x-reversi-sgf"}}) {
            const QByteArray found = run("gio", {"info", "-a", "standard::content-type",
                                                 putFile(data.filePath("game.sgf"), content)});
            QVERIFY2(found.contains(type), content + found);
        }
    }
};

FLIPSIDE_TEST(MimeTypesTest);

} // namespace flipside::test

#include "mime_types_test.moc"
