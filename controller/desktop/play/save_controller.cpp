#include "controller/desktop/play/save_controller.h"

#include "controller/core/library/game_files.h"
#include "model/records/transcript/board_string.h"
#include "model/records/transcript/transcript.h"
#include "view/board/board_image.h"

#include <QDate>

namespace flipside {

SaveController::SaveController(GameController& games, const FileDialogs& dialogs)
    : games_(games), dialogs_(dialogs), saver_(games.window()) {
    games.bind(Command::Save, {[this] {
                   games_.filePath().isEmpty() ? askWhereToSave() : saveAs(games_.filePath());
               }});
    games.bind(Command::SaveAs, {[this] { askWhereToSave(); }});
    games.bind(Command::ExportImage, {[this] { askWhereToExport(); }});
    games.bind(Command::CopyGame, {[this] { copyGame(); }});
    games.bind(Command::CopyPosition, {[this] {
                   games_.copy(writeBoardString(games_.session().state().board()),
                               tr("The position is on the clipboard."));
               }});
}

QString SaveController::suggestedName() const {
    const GameInfo& info = games_.session().info();
    if (!info.players.black.empty() && !info.players.white.empty()) {
        return QString::fromStdString(info.players.black + " - " + info.players.white + ' ' +
                                      info.date);
    }
    return QString::fromUtf8(games_.session().game().id()) +
           QDate::currentDate().toString("-yyyy-MM-dd");
}

void SaveController::askWhereToSave() {
    const QList<FileDialogs::Kind> kinds{{tr("SGF, with variations and comments"), "sgf"},
                                         {tr("GGF"), "ggf"},
                                         {tr("PGN"), "pgn"},
                                         {tr("Transcript"), "txt"}};
    dialogs_.askToSave(tr("Save Game"), suggestedName(), kinds,
                       [this](const QString& path) { saveAs(path); });
}

void SaveController::askWhereToExport() {
    dialogs_.askToSave(tr("Export Image"), suggestedName(),
                       {{tr("PNG image"), "png"}, {tr("SVG drawing"), "svg"}},
                       [this](const QString& path) { exportImage(path); });
}

void SaveController::saveAs(const QString& path) {
    const WrittenFormat* format = GameFiles::formatFor(path);
    if (!format) {
        saver_.fail(tr("%1 was not saved: its name must end in one of %2.")
                        .arg(Files::nameOf(path), GameFiles::writtenEndings()),
                    Command::SaveAs);
        return;
    }
    const GameRecord record = games_.record();
    // Save never goes back by itself to a format that would drop the variations made since.
    if (format->keepsVariations) {
        games_.setFilePath(path);
    }
    saver_.write(path, format->write(record),
                 [this, path, loses = format->wouldLoseMovesOrNotes(record)] {
                     dialogs_.remember(path);
                     if (loses) {
                         games_.announce({tr("Saved the main line as %1. Only SGF also holds "
                                             "variations, comments and a review.")
                                              .arg(Files::nameOf(path)),
                                          Banner::Tone::Notice});
                     } else {
                         games_.announce({tr("Saved as %1.").arg(Files::nameOf(path))});
                     }
                 });
}

void SaveController::exportImage(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "png" && ending != "svg") {
        saver_.fail(
            tr("%1 was not saved: its name must end in .png or .svg.").arg(Files::nameOf(path)),
            Command::ExportImage);
        return;
    }
    const Look& look = lookOf(games_.session().game());
    BoardPicture picture = BoardPicture::of(games_.session());
    picture.playable.reset();
    const QByteArray image = (ending == "png" ? boardAsPng : boardAsSvg)(
        look, picture, games_.page()->boardScene().isTurned());
    saver_.write(path, image.toStdString(), [this, path] {
        games_.announce({tr("Saved a picture of the board as %1.").arg(Files::nameOf(path))});
    });
}

void SaveController::copyGame() {
    const Session& session = games_.session();
    const GameTree& tree = session.tree();
    games_.copy(writeTranscript(session.game(), tree[GameTree::root].state->board(),
                                tree.movesTo(session.cursor())),
                tr("The moves up to this position are on the clipboard."));
}

} // namespace flipside
