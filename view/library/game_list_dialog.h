#pragma once

#include "view/board/board_view.h"
#include "view/library/game_table.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

#include <functional>

namespace flipside {

/// Many games, to sort, filter, look at and choose from. It only shows the collection.
class GameListDialog : public QDialog {
    Q_OBJECT

public:
    /// Says what is wrong with a game that has a problem.
    using Describe = std::function<QString(const ListedGame&)>;

    GameListDialog(const Collection& collection, Describe describe,
                   GameListModel::SideNamer sideNames, QWidget* parent);

    /// These two must come before the collection is emptied.
    void beginLoading(const QString& title);
    /// Keeps the filter, the order and the chosen game.
    void beginReloading();
    /// For the player's own games: the newest come first, and they can be deleted.
    void presentAsOwn();
    bool isOwn() const { return !delete_->isHidden(); }
    void showProgress(double progress);
    void finishLoading(const QString& remark);
    void setRemark(const QString& remark);
    /// Keeps its place while `shrink` takes games out of the collection.
    void followRemoval(const std::function<void()>& shrink);
    void present();
    /// Until the player asks for all of them. See GameListModel::setSubset.
    void showOnly(const std::vector<int>& places);

    const GameListModel& games() const { return *model_; }

signals:
    void chosen(const flipside::ListedGame& game);
    void loadingCancelled();
    void deletionConfirmed(const QString& path);

protected:
    /// Typing in the table goes to the filter, and the arrows in the filter to the table.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askToDelete();
    void followTable();
    QString detailsOfCurrent() const;
    void layOut();
    const ListedGame* currentGame() const;
    void showCurrent();
    void showStatus();
    void chooseCurrent();

    Describe describe_;
    /// The file to choose again once the games are loaded.
    std::shared_ptr<const std::string> returnTo_;
    GameListModel* model_;
    QLineEdit* filter_ = new QLineEdit(this);
    GameTable* table_ = new GameTable(model_, this);
    BoardView* preview_ = new BoardView(this);
    QLabel* details_ = new QLabel(this);
    QLabel* status_ = new QLabel(this);
    QProgressBar* progress_ = new QProgressBar(this);
    QPushButton* cancel_ = new QPushButton(tr("Cancel"), this);
    QPushButton* showAll_ = new QPushButton(tr("Show All"), this);
    QPushButton* delete_ = new QPushButton(tr("Delete…"), this);
    QPushButton* open_ = new QPushButton(this);
    QString remark_;
};

} // namespace flipside
