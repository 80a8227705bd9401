#pragma once

#include <QAction>
#include <QObject>

#include <map>

namespace flipside {

enum class Command : std::uint8_t {
    NewGame,
    PlayAgain,
    PlaySuggested,
    Resign,
    ShowStatistics,
    Open,
    OpenFolder,
    OpenLegalPart,
    MyGames,
    ShowList,
    Save,
    SaveAs,
    ExportImage,
    CopyGame,
    CopyPosition,
    Paste,
    Dismiss,
    Quit,
    EditPosition,
    PlayPosition,
    BackToGame,
    ClearAll,
    UsualStart,
    Rotate,
    Mirror,
    ShiftLeft,
    ShiftRight,
    ShiftUp,
    ShiftDown,
    Undo,
    Redo,
    Pass,
    MoveNow,
    Pause,
    PlayOn,
    PlayComputer,
    FirstMove,
    PreviousMove,
    NextMove,
    LastMove,
    Difficulty,
    Puzzles,
    RandomPuzzle,
    NextPuzzle,
    DeletePuzzle,
    NewDrawing,
    PlayDrawing,
    BackToDrawing,
    Hint,
    Analysis,
    Review,
    RetryMistakes,
    TryAgain,
    ShowAnswer,
    SkipMistake,
    NextMistake,
    Explorer,
    ShowOpening,
    EditComment,
    PromoteLine,
    DeleteLine,
    RestoreLine,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    AutoPass,
    ShowMoves,
    TurnBoard,
    Sound,
    Preferences,
    FullScreen,
    Rules,
    About,
};

/// An action for every command: its text, icon and keys. What it does is a controller's business.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands();

    QAction* operator[](Command command) const { return actions_.at(command); }
    const std::map<Command, QAction*>& all() const { return actions_; }

private:
    using Keys = QList<QKeySequence>;

    QAction* add(Command command, const QString& text, const Keys& keys = {},
                 const QString& icon = {});
    void addFileCommands();
    void addEditorCommands();
    void addPuzzleCommands();
    void addGameCommands();
    void addMoveCommands();
    void addStudyCommands();
    void addViewCommands();

    std::map<Command, QAction*> actions_;
};

} // namespace flipside
