#include "controller/desktop/play/save_controller.h"

#include "controller/core/library/file_guard.h"
#include "controller/core/library/game_files.h"
#include "controller/desktop/shell/file_dialogs.h"
#include "controller/desktop/shell/shell.h"
#include "model/records/session_record.h"
#include "model/records/transcript/board_string.h"
#include "model/records/transcript/transcript.h"
#include "view/play/play_commands.h"
#include "view/shell/shell_commands.h"

#include <QClipboard>
#include <QDate>
#include <QGuiApplication>

namespace flipside {
namespace {

/// Whether the file is a game in play, as My Games holds them. A session takes its seats and its
/// clock out of the record, so they must be put back.
bool holdsProgress(const FileGuard& guard, const QString& path) {
    const std::optional<GameRecord>& read = guard.origin().unedited;
    return read && isProgressRecord(*read) && guard.isOrigin(path);
}

} // namespace

SaveController::SaveController(Shell& shell, BoardPresenter& board)
    : GamePart(shell.game, board), dialogs_(shell.dialogs), saver_(shell.window) {

    bind(ShellCommands::save, {[this] {
             game().source().path.isEmpty() ? askWhereToSave() : saveAs(game().source().path);
         }});
    bind(ShellCommands::saveAs, {[this] { askWhereToSave(); }});
    bind(PlayCommands::copyGame, {[this] { copyGame(); }});
    bind(ShellCommands::copyPosition, {[this] {
             copy(writeBoardString(session().state().board()),
                  tr("The position is on the clipboard."));
         }});
}

void SaveController::copy(const std::string& text, const QString& confirmation) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    board().announce({confirmation});
}

QString SaveController::suggestedName(const Session& session) {
    const GameInfo& info = session.info();
    if (!info.players.black.empty() && !info.players.white.empty()) {
        return QString::fromStdString(info.players.black + " - " + info.players.white + ' ' +
                                      info.date);
    }
    return QString::fromUtf8(session.game().id()) + QDate::currentDate().toString("-yyyy-MM-dd");
}

void SaveController::askWhereToSave() {
    dialogs_.askToSave(tr("Save Game"), suggestedName(session()), FileDialogs::gameKinds(),
                       [this](const QString& path) { saveAs(path); });
}

void SaveController::saveAs(const QString& path) {
    const WrittenFormat* format = GameFiles::formatFor(path);
    if (!format) {
        saver_.fail(tr("%1 was not saved: its name must end in one of %2.")
                        .arg(Files::nameOf(path), GameFiles::writtenEndings()),
                    ShellCommands::saveAs);
        return;
    }
    if (!game().source().guard) {
        game().setSource({game().source().path, std::make_shared<FileGuard>()});
    }
    const std::shared_ptr<FileGuard> guard = game().source().guard;
    GameRecord record = game().record();
    if (holdsProgress(*guard, path)) {
        record = progressRecordOf(session(), record.info);
    }
    saver_.write([guard, path, format,
                  bytes = format->write(record)] { guard->write(path, *format, bytes); },
                 [this, guard, path, format, loses = format->wouldLoseMovesOrNotes(record)] {
                     // Save never goes back by itself to a format that would drop the variations
                     // made since.
                     if (format->keepsVariations && game().source().guard == guard) {
                         game().setSource({path, guard});
                     }
                     dialogs_.remember(path);
                     if (loses) {
                         board().announce({tr("Saved the main line as %1. Only SGF also holds "
                                              "variations, comments and a review.")
                                               .arg(Files::nameOf(path)),
                                           Banner::Tone::Notice});
                     } else {
                         board().announce({tr("Saved as %1.").arg(Files::nameOf(path))});
                     }
                 });
}

void SaveController::copyGame() {
    const GameTree& tree = session().tree();
    copy(writeTranscript(session().game(), tree[GameTree::root].state->board(),
                         tree.movesTo(session().cursor())),
         tr("The moves up to this position are on the clipboard."));
}

} // namespace flipside
