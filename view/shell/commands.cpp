#include "view/shell/commands.h"

#include "view/common/icons.h"

#include <QRegularExpression>

namespace flipside {

QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, QList<QKeySequence> keys) {
    for (const QKeySequence& key : QKeySequence::keyBindings(standard)) {
        // A key listed twice would be ambiguous and do nothing.
        if (!keys.contains(key)) {
            keys << key;
        }
    }
    return keys;
}

QAction* Commands::add(Command command) {
    QAction*& action = actions_[command];
    if (action) {
        return action;
    }
    const CommandInfo info = command();
    action = new QAction(info.text, this);
    action->setVisible(false);
    action->setShortcuts(info.keys);
    action->setCheckable(info.isSwitch);
    action->setMenuRole(info.role);
    // Japanese gives a menu's key in brackets after the words.
    static const QRegularExpression menuSigns(R"(\(&.\)|[&…])");
    const QString words = QString(info.text).remove(menuSigns);
    action->setIconText(info.buttonText.isEmpty() ? words : info.buttonText);
    if (!info.icon.isEmpty()) {
        action->setIcon(symbolIcon(info.icon));
    }
    if (!info.keys.isEmpty()) {
        action->setToolTip(
            tr("%1 (%2)").arg(words, info.keys.front().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, [this, command] { emit triggered(command); });
    emit added(action, info.place);
    return action;
}

} // namespace flipside
