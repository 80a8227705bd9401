#pragma once

#include "view/choice_menu.h"
#include "view/commands.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QToolBar>

namespace flipside {

/// A passive frame: menus, a toolbar and room for one page. It knows no game.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    const Commands& commands() const { return commands_; }
    ChoiceMenu& gameMenu() { return *gameMenu_; }
    ChoiceMenu& difficultyMenu() { return *difficultyMenu_; }

    /// The window keeps the page.
    void showPage(QWidget* page);
    void setToolbar(const QList<Command>& commands);

signals:
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;
    QMenu* createPopupMenu() override { return nullptr; }

private:
    /// Each group is set off from the one before it.
    void addMenu(QMenu* menu, const QString& title, const QList<QList<Command>>& groups);

    Commands commands_;
    ChoiceMenu* gameMenu_ = new ChoiceMenu(this);
    ChoiceMenu* difficultyMenu_ = new ChoiceMenu(this);
    QStackedWidget* pages_ = new QStackedWidget(this);
    QToolBar* toolbar_ = new QToolBar(this);
    QList<Command> toolbarCommands_;
};

} // namespace flipside
