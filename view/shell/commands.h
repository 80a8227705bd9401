#pragma once

#include <QAction>
#include <QKeySequence>

#include <map>

namespace flipside {

enum class Menu : std::uint8_t { None, File, Edit, Game, Move, Study, View, Help };

/// A menu shows its groups in order, with a line between them. Both numbers count from 1.
struct MenuPlace {
    Menu menu = Menu::None;
    int group = 0;
    int rank = 0;

    auto operator<=>(const MenuPlace&) const = default;
};

/// How a command looks, and where it is found. What it does is a controller's business.
struct CommandInfo {
    QString text;
    /// If the menu's words would be too long for a button.
    QString buttonText;
    MenuPlace place;
    QList<QKeySequence> keys;
    QString icon;
    bool isSwitch = false;
    /// On a toolbar it leads to where the screen was reached from, so Escape triggers it.
    bool isWayBack = false;
    QAction::MenuRole role = QAction::TextHeuristicRole;
};

/// A command is the function that describes it, so each feature declares its own and no list holds
/// them all.
using Command = CommandInfo (*)();

/// The platform's keys, and those that people try on any platform.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, QList<QKeySequence> keys = {});

/// A window's actions. Each is made, hidden, when it is first asked for.
class Commands : public QObject {
    Q_OBJECT

public:
    /// Does no harm if the command has its action already.
    QAction* add(Command command);
    QAction* operator[](Command command) { return add(command); }
    const std::map<Command, QAction*>& all() const { return actions_; }

signals:
    void added(QAction* action, const flipside::MenuPlace& place);
    void triggered(flipside::Command command);

private:
    std::map<Command, QAction*> actions_;
};

} // namespace flipside
