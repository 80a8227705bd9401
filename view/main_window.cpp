#include "view/main_window.h"

#include "view/icons.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QToolButton>

namespace flipside {

MainWindow::MainWindow() {
    using enum Command;
    setWindowIcon(applicationIcon());
    setCentralWidget(pages_);

    addMenu(gameMenu_, tr("&Game"), {{NewGame, PlayAgain}, {Quit}});
    addMenu(new QMenu(this), tr("&Move"),
            {{Undo, Redo},
             {Pass, MoveNow, Pause},
             {FirstMove, PreviousMove, NextMove, LastMove, PlayOn},
             {AutoPass}});
    addMenu(difficultyMenu_, commands_[Difficulty]->text(), {});
    difficultyMenu_->illustrate();
    commands_[Difficulty]->setMenu(difficultyMenu_);
    addMenu(new QMenu(this), tr("&View"),
            {{ShowMoves, Animate}, {SystemColors, LightColors, DarkColors}, {FullScreen}});
    addMenu(new QMenu(this), tr("&Help"), {{Rules}, {About}});

    toolbar_->setWindowTitle(tr("Toolbar"));
    toolbar_->setMovable(false);
    toolbar_->setIconSize({22, 22});
    toolbar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(toolbar_);

    resize(QSize(980, 760).boundedTo(screen()->availableSize() * 0.92));
}

void MainWindow::addMenu(QMenu* menu, const QString& title, const QList<QList<Command>>& groups) {
    menu->setTitle(title);
    menuBar()->addMenu(menu);
    for (const auto& group : groups) {
        menu->addSeparator();
        for (const Command command : group) {
            menu->addAction(commands_[command]);
        }
    }
}

void MainWindow::showPage(QWidget* page) {
    if (pages_->indexOf(page) < 0) {
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    page->setFocus();
}

void MainWindow::setToolbar(const QList<Command>& commands) {
    if (commands == toolbarCommands_) {
        return;
    }
    toolbarCommands_ = commands;
    toolbar_->clear();
    for (const Command command : commands) {
        toolbar_->addAction(commands_[command]);
        auto* button = qobject_cast<QToolButton*>(toolbar_->widgetForAction(commands_[command]));
        button->setPopupMode(QToolButton::InstantPopup);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    emit closing();
    event->accept();
}

} // namespace flipside
