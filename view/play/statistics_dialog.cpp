#include "view/play/statistics_dialog.h"

#include "view/board/look.h"
#include "view/common/confirm.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

namespace flipside {

StatisticsDialog::StatisticsDialog(const Game& game, Opponents opponents, QWidget* parent)
    : QDialog(parent), opponents_(std::move(opponents)) {
    setWindowTitle(tr("Statistics"));
    game_->setAccessibleName(tr("Game"));
    for (const Game* one : allGames()) {
        game_->addItem(lookOf(*one).title());
    }
    game_->setCurrentText(lookOf(game).title());
    kind_->addTab(tr("On your own"));
    kind_->addTab(tr("With help"));
    kind_->setDrawBase(false);
    const QStringList headings{tr("Opponent"),   tr("Won"),    tr("Drawn"),      tr("Lost"),
                               tr("Best score"), tr("Streak"), tr("Longest run")};
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->setAccessibleName(windowTitle());
    table_->setEditTriggers(QTableWidget::NoEditTriggers);
    table_->setSelectionMode(QTableWidget::NoSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->setIconSize({24, 24});
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    note_->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons->addButton(tr("Reset…"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, &StatisticsDialog::askToReset);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(game_, &QComboBox::currentIndexChanged, this, &StatisticsDialog::fill);
    connect(kind_, &QTabBar::currentChanged, this, &StatisticsDialog::fill);

    auto* top = new QHBoxLayout;
    top->addWidget(game_);
    top->addStretch();
    top->addWidget(kind_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(table_);
    column->addWidget(note_);
    column->addWidget(buttons);
    resize(720, 440);
}

void StatisticsDialog::read(Statistics statistics) {
    statistics_ = std::move(statistics);
    const auto has = [this](bool isHelped) {
        return std::ranges::any_of(statistics_, [&](const auto& entry) {
            return entry.first.isHelped == isHelped &&
                   entry.first.game == allGames()[game_->currentIndex()]->id();
        });
    };
    kind_->setCurrentIndex(has(true) && !has(false) ? 1 : 0);
    fill();
}

void StatisticsDialog::fill() {
    const Game& game = *allGames()[game_->currentIndex()];
    const bool isHelped = kind_->currentIndex() == 1;
    table_->setRowCount(0);
    for (const Choice& opponent : opponents_(game)) {
        const auto found = statistics_.find(
            {std::string(game.id()), opponent.value.value<PlayerSpec>(), isHelped});
        if (found != statistics_.end()) {
            addRow(opponent, found->second);
        }
    }
    QStringList notes;
    if (table_->rowCount() == 0) {
        notes << tr("Games that you finish against the computer are counted here.");
    }
    notes << tr("Undo, hints, study tools, the coach, board aids, a handicap, a set-up position "
                "and a change of opponent "
                "all count as help.");
    note_->setText(notes.join('\n'));
}

void StatisticsDialog::addRow(const Choice& opponent, const Tally& tally) {
    QString streak = "–";
    if (tally.streak != 0) {
        streak = tally.streak > 0 ? tr("%n wins", nullptr, tally.streak)
                                  : tr("%n losses", nullptr, -tally.streak);
    }
    const QStringList figures{
        QString::number(tally.won),
        QString::number(tally.drawn),
        QString::number(tally.lost),
        tally.bestScore ? QString("%1–%2").arg(tally.bestScore->first).arg(tally.bestScore->second)
                        : "–",
        streak,
        tally.longestStreak > 0 ? tr("%n wins", nullptr, tally.longestStreak) : "–"};
    const int row = table_->rowCount();
    table_->insertRow(row);
    table_->setItem(row, 0, new QTableWidgetItem(opponent.picture, opponent.name));
    for (int index = 0; index < figures.size(); ++index) {
        auto* item = new QTableWidgetItem(figures[index]);
        item->setTextAlignment(Qt::AlignCenter);
        table_->setItem(row, index + 1, item);
    }
}

void StatisticsDialog::askToReset() {
    confirm(*this, tr("Start the statistics of all games afresh?"), tr("Reset"),
            [this] { emit resetConfirmed(); });
}

} // namespace flipside
