#include "controller/desktop/study/variations_tool.h"

#include "controller/core/text/wording.h"
#include "controller/desktop/board/commentary.h"
#include "model/session/xot.h"
#include "view/common/figures.h"
#include "view/play/play_commands.h"
#include "view/study/study_commands.h"

#include <QInputDialog>
#include <QPlainTextEdit>
#include <QShortcut>

namespace flipside {

VariationsTool::VariationsTool(LiveGame& game, BoardPresenter& board) : GamePart(game, board) {

    bind(StudyCommands::promoteLine,
         {[this] { promote(); },
          [this] { return !session().tree().isOnMainLine(session().endOfLine()); }});
    bind(StudyCommands::markXot, {[this] { switchXot(); }, [this] { return canBeXot(session()); },
                                  [this] { return isXot(session()); }});
    bind(StudyCommands::editComment, {[this] { askForComment(); }});
    bind(StudyCommands::deleteLine,
         {[this] { deleteLine(); }, [this] { return session().canDeleteLine(); }});
    bind(StudyCommands::restoreLine, {[&game] { game.apply(&Session::restoreLine); },
                                      [this] { return session().canRestoreLine(); }});
    connect(&board.page().moveList(), &MoveList::menuWanted, this, &VariationsTool::showMenu);
}

void VariationsTool::promote() {
    game().apply(&Session::promoteLine);
    board().announce({tr("This is now the main line."), Banner::Tone::Plain,
                      Commentary::announcement(session()).offers});
}

void VariationsTool::switchXot() {
    const bool isNowXot = !isXot(session());
    game().apply([isNowXot](Session& edited) { setXot(edited, isNowXot); });
    board().announce(
        {isNowXot ? tr("The first eight moves now count as dealt, and get no verdict.")
                  : tr("The first eight moves now count as played. Review the game to judge them."),
         Banner::Tone::Plain, Commentary::announcement(session()).offers});
}

void VariationsTool::deleteLine() {
    const GameTree::Node doomed = session().node();
    game().apply(&Session::deleteLine);
    QList<Command> offers{StudyCommands::restoreLine};
    if (session().turn() == Turn::ComputerHeld) {
        offers << PlayCommands::playOn;
    }
    board().announce({tr("Deleted %1 and all that followed it.").arg(Wording::move(doomed.move)),
                      Banner::Tone::Notice, offers});
}

void VariationsTool::askForComment() {
    const GameTree::Node& node = session().node();
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Comment"));
    const std::string& comment = node.annotation.comment;
    const std::string_view shown = Figures::head(comment, Figures::mostCommentBytes);
    const std::string rest = comment.substr(shown.size());
    const QString place =
        node.parent ? tr("On move %1, %2:").arg(node.moveNumber).arg(Wording::move(node.move))
                    : tr("On the start:");
    dialog->setLabelText(
        rest.empty() ? place
                     : tr("This comment is too long to show whole. The rest stays as it is.") +
                           '\n' + place);
    dialog->setTextValue(QString::fromUtf8(shown));
    dialog->findChild<QPlainTextEdit*>()->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    dialog->findChild<QPlainTextEdit*>()->setTabChangesFocus(true);
    new QShortcut(Qt::CTRL | Qt::Key_Return, dialog, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, dialog, rest, id = session().cursor()] {
        game().annotate(id, [&](Annotation& note) {
            const QString typed = dialog->textValue();
            note.comment = (rest.empty() ? typed.trimmed() : typed).toStdString() + rest;
        });
    });
    // A file that was still being read may replace the game behind the dialog.
    connect(&game(), &LiveGame::replaced, dialog, &QDialog::reject);
    dialog->open();
}

void VariationsTool::showMenu(const QPoint& place) {
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Command command :
         {StudyCommands::editComment, StudyCommands::promoteLine, StudyCommands::deleteLine}) {
        menu->addAction(board().commands()[command]);
    }
    menu->popup(place);
}

} // namespace flipside
