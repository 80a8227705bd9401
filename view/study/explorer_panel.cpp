#include "view/study/explorer_panel.h"

#include "view/common/quiet_table.h"

#include <QKeyEvent>

namespace flipside {

ExplorerPanel::ExplorerPanel() : StudyPanel(tr("Explorer")) {
    makeQuiet(*table_);
    table_->setAccessibleName(tr("Moves played here"));
    table_->setEditTriggers(QTableWidget::NoEditTriggers);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(4 * fontMetrics().height());
    table_->viewport()->setCursor(Qt::PointingHandCursor);
    message_->setWordWrap(true);
    message_->setAlignment(Qt::AlignCenter);
    message_->setForegroundRole(QPalette::PlaceholderText);
    column().addWidget(table_, 1);
    column().addWidget(message_, 1);
    connect(table_, &QTableWidget::cellClicked, this, &ExplorerPanel::choose);
}

void ExplorerPanel::showMessage(const QString& message) {
    continuations_.clear();
    table_->setRowCount(0);
    message_->setText(message);
    message_->setVisible(!message.isEmpty());
    // An empty table stays while an answer is on its way, and keeps the keyboard.
    table_->setVisible(message.isEmpty());
}

void ExplorerPanel::showContinuations(std::vector<Continuation> continuations, const QString& mover,
                                      const QString& collection) {
    showMessage(continuations.empty() ? tr("No game in the list goes on from here.") : QString());
    continuations_ = std::move(continuations);
    table_->setHorizontalHeaderLabels({tr("Move"), tr("Games"), mover});
    table_->setRowCount(static_cast<int>(continuations_.size()));
    QFont link = font();
    link.setUnderline(true);
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Continuation& one = continuations_[row];
        const auto add = [&](Column column, const QString& text, const QString& tip) {
            auto* item = new QTableWidgetItem("  " + text);
            item->setToolTip(tip);
            table_->setItem(row, column, item);
            return item;
        };
        QStringList alike;
        for (const Move move : one.moves) {
            alike << QString::fromStdString(nameOf(move));
        }
        add(Moves, alike.join(' '), tr("Click to play %1.").arg(alike.front()));
        auto* count = add(Games, {}, tr("Click to list these games."));
        count->setText(QLocale().toString(std::ssize(one.games)));
        count->setTextAlignment(Qt::AlignCenter);
        count->setFont(link);
        add(Result, one.score() ? tr("%1%").arg(qRound(100 * *one.score())) : "–",
            tr("%1 won %L2, drew %L3 and lost %L4.")
                .arg(mover)
                .arg(one.wins)
                .arg(one.draws)
                .arg(one.losses));
    }
    setRemark(collection);
}

void ExplorerPanel::choose(int row, int column) {
    if (row < 0) {
        return;
    }
    // Either signal may replace the rows.
    const Continuation chosen = continuations_[row];
    if (column == Moves) {
        emit moveChosen(chosen.moves.front());
    } else {
        emit gamesChosen(chosen.games);
    }
}

void ExplorerPanel::keyPressEvent(QKeyEvent* event) {
    if (isChoosingKey(*event)) {
        choose(table_->currentRow(), table_->currentColumn());
    } else {
        StudyPanel::keyPressEvent(event);
    }
}

} // namespace flipside
