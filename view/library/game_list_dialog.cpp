#include "view/library/game_list_dialog.h"

#include "model/records/listed_game.h"
#include "view/common/confirm.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLocale>
#include <QScreen>
#include <QShortcut>
#include <QTimer>

namespace flipside {

GameListDialog::GameListDialog(const Collection& collection, Describe describe,
                               GameListModel::SideNamer sideNames, QWidget* parent)
    : QDialog(parent), describe_(std::move(describe)),
      model_(new GameListModel(collection, sideNames, this)) {
    filter_->setPlaceholderText(tr("Filter by player, event or date (Ctrl+F)"));
    filter_->setAccessibleName(tr("Filter"));
    filter_->setClearButtonEnabled(true);
    preview_->setFocusPolicy(Qt::NoFocus);
    preview_->boardScene().setAnimated(false);
    for (QLabel* label : {details_, status_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    progress_->setTextVisible(false);
    cancel_->setAutoDefault(false);
    showAll_->setAutoDefault(false);
    delete_->setAutoDefault(false);
    connect(delete_, &QPushButton::clicked, this, &GameListDialog::askToDelete);
    filter_->installEventFilter(this);
    table_->installEventFilter(this);
    connect(showAll_, &QPushButton::clicked, this, [this] { model_->setSubset({}); });
    open_->setDefault(true);
    followTable();
    layOut();

    // Filtering waits for a pause in the typing.
    auto* typing = new QTimer(this);
    typing->setSingleShot(true);
    typing->setInterval(120);
    connect(filter_, &QLineEdit::textEdited, typing, qOverload<>(&QTimer::start));
    connect(typing, &QTimer::timeout, this, [this] { model_->setFilter(filter_->text()); });
    new QShortcut(QKeySequence::Find, this, this, [this] { filter_->setFocus(); });
    connect(cancel_, &QPushButton::clicked, this, &GameListDialog::loadingCancelled);
    connect(open_, &QPushButton::clicked, this, &GameListDialog::chooseCurrent);
    resize(QSize(1060, 600).boundedTo(screen()->availableSize() - QSize(0, 40)));
}

void GameListDialog::followTable() {
    connect(table_, &QTableView::doubleClicked, this, &GameListDialog::chooseCurrent);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &GameListDialog::showCurrent);
    connect(model_, &GameListModel::modelReset, this, [this] {
        table_->selectRow(0);
        showCurrent();
        showStatus();
    });
}

void GameListDialog::layOut() {
    const int previewSide = 15 * fontMetrics().height();
    preview_->setFixedSize(previewSide, previewSide);
    details_->setFixedWidth(previewSide);
    details_->setAlignment(Qt::AlignTop);
    details_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* close = new QPushButton(tr("Close"), this);
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    for (QWidget* widget :
         std::array<QWidget*, 6>{progress_, cancel_, showAll_, delete_, open_, close}) {
        foot->addWidget(widget);
    }
    auto* side = new QVBoxLayout;
    side->addWidget(preview_);
    side->addWidget(details_, 1);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(10);
    grid->addWidget(filter_, 0, 0);
    grid->addWidget(table_, 1, 0);
    grid->addLayout(side, 0, 1, 2, 1);
    grid->addLayout(foot, 2, 0, 1, 2);
    grid->setColumnMinimumWidth(1, previewSide);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
}

void GameListDialog::beginLoading(const QString& title) {
    // Qt takes "[*]" in a title for a placeholder, unless it is doubled.
    setWindowTitle(QString(title).replace("[*]", "[*][*]"));
    beginReloading();
    returnTo_.reset();
    filter_->clear();
    delete_->hide();
    model_->setFilter({});
    table_->sortByColumn(GameListModel::Number, Qt::AscendingOrder);
}

void GameListDialog::beginReloading() {
    returnTo_ = currentGame() ? currentGame()->path : nullptr;
    remark_.clear();
    progress_->setValue(0);
    progress_->show();
    cancel_->show();
    model_->clear();
}

void GameListDialog::presentAsOwn() {
    delete_->show();
    table_->sortByColumn(GameListModel::Number, Qt::DescendingOrder);
}

void GameListDialog::showProgress(double progress) {
    model_->readNew();
    progress_->setValue(qRound(progress * progress_->maximum()));
    if (!currentGame()) {
        table_->selectRow(0);
        table_->fitColumns();
    }
    showStatus();
}

void GameListDialog::finishLoading(const QString& remark) {
    progress_->hide();
    cancel_->hide();
    table_->sortAgain();
    table_->fitColumns();
    if (returnTo_) {
        table_->selectRow(model_->rowOf(*std::exchange(returnTo_, nullptr)));
    }
    setRemark(remark);
}

void GameListDialog::setRemark(const QString& remark) {
    remark_ = remark;
    showStatus();
}

void GameListDialog::askToDelete() {
    const ListedGame* game = currentGame();
    if (!game || !game->path) {
        return;
    }
    const QString path = QString::fromStdString(*game->path);
    const int games = model_->collection().countIn(*game->path);
    confirm(*this,
            games == 1 ? tr("Delete this game for good?")
                       : tr("Delete %1 and its %n games for good?", nullptr, games)
                             .arg(QFileInfo(path).fileName()),
            tr("Delete"), [this, path] { emit deletionConfirmed(path); });
}

void GameListDialog::followRemoval(const std::function<void()>& shrink) {
    const int row = table_->currentIndex().row();
    model_->clear();
    shrink();
    model_->readNew();
    table_->sortAgain();
    table_->selectRow(std::min(row, model_->rowCount() - 1));
    table_->setFocus();
}

bool GameListDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    QWidget* receiver = nullptr;
    if (watched == filter_) {
        receiver = key->key() == Qt::Key_Down || key->key() == Qt::Key_Up ? table_ : nullptr;
    } else if (key->key() == Qt::Key_Delete && isOwn()) {
        askToDelete();
        return true;
    } else if (!key->text().isEmpty() && key->text().front().isLetterOrNumber() &&
               !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        receiver = filter_;
    }
    if (receiver) {
        receiver->setFocus();
        QCoreApplication::sendEvent(receiver, event);
    }
    return receiver != nullptr;
}

void GameListDialog::present() {
    show();
    raise();
    activateWindow();
    table_->setFocus();
}

void GameListDialog::showOnly(const std::vector<int>& places) {
    filter_->clear();
    model_->setFilter({});
    model_->setSubset(places);
}

const ListedGame* GameListDialog::currentGame() const {
    return table_->currentIndex().isValid() ? &model_->gameAt(table_->currentIndex().row())
                                            : nullptr;
}

void GameListDialog::showCurrent() {
    const ListedGame* game = currentGame();
    const bool isPlayable = game && game->record.game;
    delete_->setEnabled(game != nullptr);
    open_->setEnabled(isPlayable);
    open_->setText(isPlayable && game->problem ? tr("Open Legal Part") : tr("Open"));
    preview_->setVisible(isPlayable);
    if (isPlayable) {
        preview_->boardScene().show(lookOf(*game->record.game),
                                    BoardPicture::of(*game->record.end()));
    }
    details_->setText(game ? detailsOfCurrent() : QString());
}

QString GameListDialog::detailsOfCurrent() const {
    using enum GameListModel::Column;
    const ListedGame& game = *currentGame();
    QStringList lines;
    for (const int column : {Black, White, Event, Date, Kind, Pieces, Result}) {
        lines << table_->currentIndex().siblingAtColumn(column).data().toString().left(200);
    }
    // A game that counts no pieces has its result for a score.
    if (lines.back() == lines[lines.size() - 2]) {
        lines.removeLast();
    }
    lines.removeAll("");
    if (game.problem) {
        lines << "" << describe_(game);
    } else if (game.path) {
        const QFileInfo file(QString::fromStdString(*game.path));
        // The names of the player's own files mean nothing to them.
        lines << ""
              << (!isOwn()
                      ? tr("%1, game %2")
                            .arg(fontMetrics().elidedText(file.fileName(), Qt::ElideMiddle,
                                                          details_->width() * 9 / 10),
                                 QString::number(game.number))
                      : tr("Saved %1")
                            .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)));
    }
    return lines.join('\n').trimmed();
}

void GameListDialog::showStatus() {
    showAll_->setVisible(model_->hasSubset());
    const int all = model_->gameCount();
    QStringList parts{tr("%Ln games.", nullptr, all)};
    if (all == 0) {
        parts = {progress_->isHidden() ? tr("There are no games here yet.") : tr("Reading…")};
    }
    if (model_->rowCount() != all) {
        parts << tr("%Ln shown.", nullptr, model_->rowCount());
    }
    if (model_->faultyCount() > 0) {
        parts << tr("%Ln marked as faulty.", nullptr, model_->faultyCount());
    }
    status_->setText((parts << remark_).join(' ').trimmed());
}

void GameListDialog::chooseCurrent() {
    if (const ListedGame* game = currentGame(); game && game->record.game) {
        emit chosen(*game);
        accept();
    }
}

} // namespace flipside
