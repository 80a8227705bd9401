#include "view/dialogs/new_game_dialog.h"

#include "view/board/look.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace flipside {
namespace {

constexpr std::array<std::optional<Side>, 3> sideChoices{Side::Black, Side::White, std::nullopt};

void fill(QComboBox& box, const std::vector<Choice>& opponents, Opponent current) {
    box.setIconSize({26, 26});
    box.setMaxVisibleItems(static_cast<int>(opponents.size()));
    for (const Choice& choice : opponents) {
        box.addItem(choice.picture, choice.name, choice.id);
    }
    box.setCurrentIndex(box.findData(static_cast<int>(current)));
}

} // namespace

NewGameDialog::NewGameDialog(const GameOptions& options, const std::vector<Choice>& opponents,
                             const PerSide<QString>& sideNames, QWidget* parent)
    : QDialog(parent), initial_(options), sideNames_(sideNames) {
    setWindowTitle(tr("New Game"));
    const Ladder& levels = options.game->facts().levels;
    fill(*opponent_, opponents, asOffered(options.opponent, levels));
    fill(*secondOpponent_, opponents, asOffered(options.secondOpponent, levels));

    const QStringList modes{tr("You and the &computer"), tr("&Two people on one board"),
                            tr("&Watch two computers")};
    const QStringList sides{tr("&First, as %1").arg(sideNames.black),
                            tr("&Second, as %1").arg(sideNames.white), tr("At &random")};
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(14);
    form_->addRow(tr("Players:"), radioButtons(modes_, modes, static_cast<int>(options.mode)));
    sideRow_ = radioButtons(
        sides_, sides,
        static_cast<int>(std::ranges::find(sideChoices, options.side) - sideChoices.begin()));
    form_->addRow(tr("You play:"), sideRow_);
    form_->addRow(tr("&Opponent:"), opponent_);
    form_->addRow(tr("%1:").arg(sideNames.white), secondOpponent_);
    dealt_->setText(tr("Eight random, &balanced moves"));
    dealt_->setChecked(options.dealsOpening);
    form_->addRow(tr("Opening:"), dealt_);
    form_->setRowVisible(dealt_, options.game->facts().hasOpenings);
    setTabOrder(sides_->buttons().back(), opponent_);
    setTabOrder(opponent_, secondOpponent_);
    setTabOrder(secondOpponent_, dealt_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Start Game"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(modes_, &QButtonGroup::idToggled, this, &NewGameDialog::showRowsForMode);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(20);
    column->setSizeConstraint(QLayout::SetFixedSize);
    auto* heading = new QLabel(lookOf(*options.game).title(), this);
    heading->setFont(scaledFont(font(), 1.4, QFont::DemiBold));
    column->addWidget(heading);
    column->addLayout(form_);
    column->addWidget(buttons);
    showRowsForMode();
    modes_->checkedButton()->setFocus();
}

QWidget* NewGameDialog::radioButtons(QButtonGroup* group, const QStringList& labels, int checked) {
    auto* box = new QWidget(this);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    for (int id = 0; id < labels.size(); ++id) {
        auto* button = new QRadioButton(labels[id], box);
        button->setChecked(id == checked);
        group->addButton(button, id);
        column->addWidget(button);
    }
    return box;
}

void NewGameDialog::showRowsForMode() {
    const PlayMode mode = options().mode;
    form_->setRowVisible(sideRow_, mode == PlayMode::AgainstComputer);
    form_->setRowVisible(opponent_, mode != PlayMode::TwoPeople);
    form_->setRowVisible(secondOpponent_, mode == PlayMode::Watch);
    qobject_cast<QLabel*>(form_->labelForField(opponent_))
        ->setText(mode == PlayMode::Watch ? tr("%1:").arg(sideNames_.black) : tr("&Opponent:"));
}

GameOptions NewGameDialog::options() const {
    GameOptions chosen = initial_;
    chosen.mode = static_cast<PlayMode>(modes_->checkedId());
    chosen.side = sideChoices[sides_->checkedId()];
    chosen.opponent = static_cast<Opponent>(opponent_->currentData().toInt());
    chosen.secondOpponent = static_cast<Opponent>(secondOpponent_->currentData().toInt());
    chosen.dealsOpening = dealt_->isChecked();
    return chosen;
}

} // namespace flipside
