#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QTest>

namespace flipside::test {

class LostOutputTest : public QObject {
    Q_OBJECT

private slots:
    void itIsAnError_data() {
        QTest::addColumn<QByteArray>("input");
        for (const char* command :
             {"flipside-cli perft 3", "flipside-cli perft 3 --json", "flipside-cli --help",
              "flipside-cli --version", "flipside-cli solve --help", "flipside-cli play",
              "flipside-cli match 1 2 --games 1", "flipside-train --help", "flipside --version"}) {
            QTest::newRow(command) << QByteArray();
        }
        QTest::newRow("flipside-cli replay -") << QByteArray("f5d6");
        QTest::newRow("flipside-cli review - --depth 1") << QByteArray("f5d6");
        QTest::newRow("flipside-cli gtp") << QByteArray("name\n");
        QTest::newRow("flipside-cli nboard") << QByteArray("ping 1\n");
    }

    void itIsAnError() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no /dev/full.");
        }
        QFETCH(QByteArray, input);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        startProgram(process, words.front(), words.mid(1));
        process.write(input);
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().startsWith(words.front().toUtf8() +
                                                          ": Cannot write to standard output"));
    }
};

FLIPSIDE_TEST(LostOutputTest);

} // namespace flipside::test

#include "lost_output_test.moc"
