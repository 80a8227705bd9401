#include "view/shell/commands.h"

#include "view/common/icons.h"

#include <QRegularExpression>

namespace flipside {
namespace {

/// The platform's keys, and those that people try on any platform. A key listed twice would be
/// ambiguous and do nothing.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard,
                                 QList<QKeySequence> keys = {}) {
    for (const QKeySequence& key : QKeySequence::keyBindings(standard)) {
        if (!keys.contains(key)) {
            keys << key;
        }
    }
    return keys;
}

} // namespace

Commands::Commands() {
    addFileCommands();
    addEditorCommands();
    addPuzzleCommands();
    addGameCommands();
    addMoveCommands();
    addStudyCommands();
    addViewCommands();
}

QAction* Commands::add(Command command, const QString& text, const Keys& keys,
                       const QString& icon) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    // Japanese gives a menu's key in brackets after the words.
    static const QRegularExpression menuSigns(R"(\(&.\)|[&…])");
    action->setIconText(QString(text).remove(menuSigns));
    if (!icon.isEmpty()) {
        action->setIcon(symbolIcon(icon));
    }
    if (!keys.isEmpty()) {
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    }
    return actions_[command] = action;
}

void Commands::addFileCommands() {
    add(Command::Open, tr("&Open…"), standardKeys(QKeySequence::Open));
    add(Command::OpenFolder, tr("Open &Folder…"));
    add(Command::OpenLegalPart, tr("Open Legal Part"));
    add(Command::MyGames, tr("&My Games"), {Qt::CTRL | Qt::Key_G});
    add(Command::ShowList, tr("Back to the Game &List"), {Qt::CTRL | Qt::Key_L});
    add(Command::Save, tr("&Save"), standardKeys(QKeySequence::Save), "save");
    add(Command::SaveAs, tr("Save &As…"),
        standardKeys(QKeySequence::SaveAs, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}));
    add(Command::ExportImage, tr("Export &Image…"));
    add(Command::CopyGame, tr("&Copy Game"), standardKeys(QKeySequence::Copy));
    add(Command::CopyPosition, tr("Copy P&osition"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    add(Command::Paste, tr("&Paste"), standardKeys(QKeySequence::Paste));
    add(Command::Dismiss, tr("Dismiss"));
}

void Commands::addEditorCommands() {
    add(Command::EditPosition, tr("&Edit Position"), {Qt::CTRL | Qt::Key_E});
    add(Command::PlayPosition, tr("Play from This &Position"), {}, "play")
        ->setIconText(tr("Play from Here"));
    add(Command::BackToGame, tr("&Back to the Game"), {}, "back")->setIconText(tr("Back to Game"));
    add(Command::ClearAll, tr("Clear &All"), {}, "clear");
    add(Command::UsualStart, tr("Usual &Start"));
    add(Command::Rotate, tr("Ro&tate"));
    add(Command::Mirror, tr("&Mirror"));
    add(Command::ShiftLeft, tr("Shift &Left"), {Qt::CTRL | Qt::Key_Left}, "left");
    add(Command::ShiftRight, tr("Shift R&ight"), {Qt::CTRL | Qt::Key_Right}, "right");
    add(Command::ShiftUp, tr("Shi&ft Up"), {Qt::CTRL | Qt::Key_Up}, "up");
    add(Command::ShiftDown, tr("Shift &Down"), {Qt::CTRL | Qt::Key_Down}, "down");
}

void Commands::addPuzzleCommands() {
    add(Command::Puzzles, tr("Picture Pu&zzles"), {Qt::CTRL | Qt::Key_U}, "puzzles")
        ->setIconText(tr("All Puzzles"));
    add(Command::RandomPuzzle, tr("&Random Puzzle"), {}, "random");
    add(Command::NextPuzzle, tr("N&ext Puzzle"), {Qt::CTRL | Qt::Key_Space});
    add(Command::DeletePuzzle, tr("&Delete…"), {Qt::Key_Delete});
    add(Command::NewDrawing, tr("&Draw a Puzzle"), {}, "draw");
    add(Command::PlayDrawing, tr("Play &This Drawing"), {}, "play")->setIconText(tr("Play It"));
    add(Command::BackToDrawing, tr("Back to the Dra&wing"), {}, "back")
        ->setIconText(tr("Back to Drawing"));
    add(Command::ZoomIn, tr("Zoom &In"),
        standardKeys(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}),
        "zoom-in");
    add(Command::ZoomOut, tr("Zoom &Out"), standardKeys(QKeySequence::ZoomOut), "zoom-out");
    add(Command::ZoomToFit, tr("Fit to &Window"), {Qt::CTRL | Qt::Key_0}, "zoom-fit");
}

void Commands::addGameCommands() {
    add(Command::NewGame, tr("&New Game…"), standardKeys(QKeySequence::New), "new");
    add(Command::PlayAgain, tr("Play &Again"), {Qt::CTRL | Qt::Key_R});
    add(Command::PlaySuggested, {});
    add(Command::Resign, tr("Resi&gn"));
    add(Command::ShowStatistics, tr("&Statistics"));
    add(Command::Quit, tr("&Quit"), standardKeys(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}))
        ->setMenuRole(QAction::QuitRole);
    add(Command::Difficulty, tr("&Difficulty"), {}, "difficulty");
    add(Command::Rules, tr("&Rules"), standardKeys(QKeySequence::HelpContents, {Qt::Key_F1}));
    add(Command::About, tr("&About Flipside"))->setMenuRole(QAction::AboutRole);
}

void Commands::addMoveCommands() {
    add(Command::Undo, tr("&Undo"), standardKeys(QKeySequence::Undo), "undo");
    add(Command::Redo, tr("&Redo"),
        standardKeys(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}),
        "redo");
    add(Command::Pass, tr("&Pass"), {Qt::Key_P}, "pass");
    add(Command::MoveNow, tr("&Move Now"), {Qt::Key_M}, "move-now");
    add(Command::Pause, tr("Pau&se"), {Qt::CTRL | Qt::Key_P}, "pause")->setCheckable(true);
    add(Command::PlayOn, tr("Play &On from Here"), {Qt::CTRL | Qt::Key_Return})
        ->setIconText(tr("Play On"));
    add(Command::PlayComputer, tr("Play the &Computer from Here"))
        ->setIconText(tr("Play Computer"));
    add(Command::FirstMove, tr("S&tart Position"), {Qt::Key_Home});
    add(Command::PreviousMove, tr("Pre&vious Move"), {Qt::Key_PageUp, Qt::ALT | Qt::Key_Left});
    add(Command::NextMove, tr("&Next Move"), {Qt::Key_PageDown, Qt::ALT | Qt::Key_Right});
    add(Command::LastMove, tr("&Latest Move"), {Qt::Key_End});
    add(Command::AutoPass, tr("Pass &Automatically"))->setCheckable(true);
}

void Commands::addStudyCommands() {
    add(Command::Hint, tr("&Hint"), {Qt::CTRL | Qt::Key_H}, "hint");
    add(Command::Analysis, tr("&Analysis"), {Qt::CTRL | Qt::Key_A})->setCheckable(true);
    add(Command::Review, tr("&Review Game"), {Qt::CTRL | Qt::Key_I}, "review")
        ->setIconText(tr("Review"));
    add(Command::RetryMistakes, tr("Retry My &Mistakes"), {Qt::CTRL | Qt::Key_T})
        ->setIconText(tr("Retry Mistakes"));
    add(Command::TryAgain, tr("&Try Again"), {}, "undo");
    add(Command::ShowAnswer, tr("Show the Ans&wer"), {}, "hint")->setIconText(tr("Show Answer"));
    add(Command::SkipMistake, tr("&Skip"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Space}, "right");
    add(Command::NextMistake, tr("&Next Mistake"), {Qt::CTRL | Qt::Key_Space}, "right")
        ->setIconText(tr("Next"));
    add(Command::Explorer, tr("&Explorer"), {Qt::CTRL | Qt::Key_B})->setCheckable(true);
    add(Command::ShowOpening, tr("Name the &Opening"))->setCheckable(true);
    add(Command::EditComment, tr("&Comment on This Move…"), {Qt::CTRL | Qt::Key_K});
    add(Command::PromoteLine, tr("Make This the Main &Line"));
    add(Command::DeleteLine, tr("&Delete from This Move"), {Qt::Key_Delete});
    add(Command::RestoreLine, tr("Re&store Deleted Moves"))->setIconText(tr("Restore"));
}

void Commands::addViewCommands() {
    add(Command::ShowMoves, tr("Show Legal &Moves"))->setCheckable(true);
    add(Command::TurnBoard, tr("&Turn Board Round"), {Qt::CTRL | Qt::Key_F})->setCheckable(true);
    add(Command::Sound, tr("&Sound"), {Qt::CTRL | Qt::Key_M})->setCheckable(true);
    add(Command::Preferences, tr("Prefere&nces…"), {Qt::CTRL | Qt::Key_Comma})
        ->setMenuRole(QAction::PreferencesRole);
    add(Command::FullScreen, tr("&Full Screen"),
        standardKeys(QKeySequence::FullScreen, {Qt::Key_F11}))
        ->setCheckable(true);
}

} // namespace flipside
