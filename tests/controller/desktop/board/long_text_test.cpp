#include "model/records/game_record.h"
#include "tests/support/registry.h"
#include "tests/support/window/window_player.h"
#include "view/common/figures.h"
#include "view/library/game_list_model.h"
#include "view/study/study_commands.h"

#include <QInputDialog>
#include <QPlainTextEdit>
#include <QTest>

namespace flipside::test {

/// Only the start of a long text is shown, and all of it is kept.
class LongTextTest : public QObject {
    Q_OBJECT

private slots:
    void aCommentIsShownAndEditedInPart() {
        const QString word = 'x' + QString(400'000, u'é');
        WindowPlayer player;
        player.paste("(;GM[2];B[fe]C[" + word + "])");
        const QString shown = player.page().findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY(std::cmp_less(shown.size(), Figures::mostCommentBytes) && shown.endsWith("é…"));

        player.press(StudyCommands::editComment);
        auto* dialog = player.window().findChild<QInputDialog*>();
        QCOMPARE(dialog->textValue() + "…", shown);
        dialog->setTextValue("Look: " + dialog->textValue());
        dialog->accept();
        QVERIFY(player.game().record().notes.at(1).comment == ("Look: " + word).toStdString());
    }

    void theGameListShowsTheStartOfEachField() {
        const QString word(1'000'000, 'n');
        WindowPlayer player;
        player.paste(QString("(;GM[2]PB[%1]PW[%1]EV[%1]DT[%1]RE[%1];B[fe])").arg(word).repeated(2));
        for (int column = 0; column < GameListModel::ColumnCount; ++column) {
            for (const int role : {int{Qt::DisplayRole}, GameListModel::detailRole}) {
                QVERIFY(std::cmp_less(player.listed(column, role).at(0).size(),
                                      2 * Figures::mostLineBytes));
            }
        }
        player.openRow(0);
        QVERIFY(player.banner().size() < 200);
        QVERIFY(player.game().record().info.players.black == word.toStdString());
    }
};

FLIPSIDE_TEST(LongTextTest);

} // namespace flipside::test

#include "long_text_test.moc"
