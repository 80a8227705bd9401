#pragma once

#include "view/shell/banner.h"
#include "view/shell/choice_menu.h"
#include "view/shell/commands.h"

#include <QMainWindow>
#include <QMimeData>
#include <QStackedWidget>
#include <QToolBar>

namespace flipside {

/// A passive frame: menus, a toolbar and room for one page. It knows no game.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    Commands& commands() { return commands_; }
    ChoiceMenu& gameMenu() { return *gameMenu_; }
    ChoiceMenu& difficultyMenu() { return *difficultyMenu_; }

    /// The window keeps the page, hidden until it is asked for.
    void addPage(QWidget* page) { pages_->addWidget(page); }
    void showPage(QWidget* page);
    void setToolbar(const QList<Command>& commands);
    void setRecentFiles(const QStringList& paths);
    /// Hides the menus in which no command is visible.
    void tidyMenus();

    /// Trouble with files. It stays above the page until it is dismissed, whatever the game says.
    void alert(const QString& text, const QList<Command>& offers = {});
    void dismissAlert();
    /// Empty if none is shown.
    QString alertText() const { return alertStrip_->isHidden() ? QString() : alert_->text(); }

signals:
    void closing();
    /// A dialog has come between the player and the page.
    void blocked();
    void dropped(const QMimeData* data);
    void recentFileChosen(const QString& path);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QMenu* createPopupMenu() override { return nullptr; }

private:
    void addMenus();
    void addToMenu(QAction* action, const MenuPlace& place);
    void fitToolbar();

    Commands commands_;
    std::map<Menu, QMenu*> menus_;
    std::multimap<MenuPlace, QAction*> placed_;
    ChoiceMenu* gameMenu_ = new ChoiceMenu(this);
    ChoiceMenu* difficultyMenu_ = new ChoiceMenu(this);
    QMenu* recentMenu_ = new QMenu(this);
    QWidget* alertStrip_ = new QWidget(this);
    Banner* alert_ = new Banner(alertStrip_);
    QStackedWidget* pages_ = new QStackedWidget(this);
    QToolBar* toolbar_ = new QToolBar(this);
    QList<Command> toolbarCommands_;
    /// With the text beside the icons.
    int toolbarWidth_ = 0;
};

QStringList localFilesIn(const QMimeData* data);

} // namespace flipside
