#include "controller/desktop/study/variations_controller.h"

#include "controller/core/text/wording.h"

#include <QInputDialog>
#include <QShortcut>

namespace flipside {

VariationsController::VariationsController(GameController& games) : games_(games) {
    const Session& session = games.session();
    games.bind(Command::PromoteLine,
               {[this] { promote(); },
                [&session] { return !session.tree().isOnMainLine(session.endOfLine()); }});
    games.bind(Command::EditComment, {[this] { askForComment(); }});
    games.bind(Command::DeleteLine,
               {[this] { deleteLine(); }, [&session] { return session.canDeleteLine(); }});
    games.bind(Command::RestoreLine, {[this] { games_.edit(&Session::restoreLine); },
                                      [&session] { return session.canRestoreLine(); }});
    connect(&games.page()->moveList(), &MoveList::menuWanted, this,
            &VariationsController::showMenu);
}

void VariationsController::promote() {
    games_.edit(&Session::promoteLine);
    games_.announce({tr("This is now the main line."), Banner::Tone::Plain,
                     Commentary::announcement(games_.session()).offers});
}

void VariationsController::deleteLine() {
    const GameTree::Node doomed = games_.session().node();
    games_.edit(&Session::deleteLine);
    QList<Command> offers{Command::RestoreLine};
    if (games_.session().turn() == Turn::ComputerHeld) {
        offers << Command::PlayOn;
    }
    games_.announce({tr("Deleted %1 and all that followed it.").arg(Wording::move(doomed.move)),
                     Banner::Tone::Notice, offers});
}

void VariationsController::askForComment() {
    const GameTree::Node& node = games_.session().node();
    auto* dialog = new QInputDialog(&games_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Comment"));
    dialog->setLabelText(
        node.parent ? tr("On move %1, %2:").arg(node.moveNumber).arg(Wording::move(node.move))
                    : tr("On the start:"));
    dialog->setTextValue(QString::fromStdString(node.annotation.comment));
    dialog->findChild<QPlainTextEdit*>()->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    dialog->findChild<QPlainTextEdit*>()->setTabChangesFocus(true);
    new QShortcut(Qt::CTRL | Qt::Key_Return, dialog, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, dialog, id = games_.session().cursor()] {
        games_.annotate(id, [&](Annotation& note) {
            note.comment = dialog->textValue().trimmed().toStdString();
        });
    });
    // A file that was still being read may replace the game behind the dialog.
    connect(&games_, &GameController::gameShown, dialog, [dialog](GameController::Change change) {
        if (change == GameController::Change::NewGame) {
            dialog->reject();
        }
    });
    dialog->open();
}

void VariationsController::showMenu(const QPoint& place) {
    auto* menu = new QMenu(&games_.window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Command command :
         {Command::EditComment, Command::PromoteLine, Command::DeleteLine}) {
        menu->addAction(games_.window().commands()[command]);
    }
    menu->popup(place);
}

} // namespace flipside
