#include "view/play/new_game_dialog.h"

#include "view/board/look.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace flipside {
namespace {

constexpr std::array<std::optional<Side>, 3> sideChoices{Side::Black, Side::White, std::nullopt};

void fill(QComboBox& box, const std::vector<Choice>& opponents, const PlayerSpec& current) {
    box.setIconSize({26, 26});
    box.setMaxVisibleItems(static_cast<int>(opponents.size()));
    for (const Choice& choice : opponents) {
        box.addItem(choice.picture, choice.name, choice.value);
    }
    box.setCurrentIndex(box.findData(QVariant::fromValue(current)));
}

QLayout* addPair(QFormLayout& form, const QString& heading, QWidget* left, QWidget* right) {
    auto* row = new QHBoxLayout;
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    auto* label = new QLabel(heading);
    form.addRow(label, row);
    label->setBuddy(left);
    return row;
}

} // namespace

NewGameDialog::NewGameDialog(const GameOptions& options, const std::vector<Choice>& opponents,
                             const PerSide<QString>& sideNames, QWidget* parent)
    : QDialog(parent), initial_(options), sideNames_(sideNames) {
    setWindowTitle(tr("New Game"));

    fill(*opponent_, opponents, asOffered(options.opponent, *options.game));
    fill(*secondOpponent_, opponents, asOffered(options.secondOpponent, *options.game));

    const QStringList modes{tr("You and the &computer"), tr("&Two people on one board"),
                            tr("&Watch two computers")};
    const QStringList sides{tr("&First, as %1").arg(sideNames.black),
                            tr("&Second, as %1").arg(sideNames.white), tr("At &random")};
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(12);
    form_->addRow(tr("Players:"), radioButtons(modes_, modes, static_cast<int>(options.mode)));
    sideRow_ = radioButtons(
        sides_, sides,
        static_cast<int>(std::ranges::find(sideChoices, options.side) - sideChoices.begin()));
    form_->addRow(tr("You play:"), sideRow_);
    form_->addRow(tr("&Opponent:"), opponent_);
    form_->addRow(tr("%1:").arg(sideNames.white), secondOpponent_);
    addCoachRow(options);
    addClockRow(options);
    addStartRows(options);
    QWidget* previous = sides_->buttons().back();
    for (QWidget* field :
         std::array<QWidget*, 9>{opponent_, secondOpponent_, coached_, strictness_, minutes_,
                                 increment_, handicap_, receiver_, dealt_}) {
        setTabOrder(std::exchange(previous, field), field);
    }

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

void NewGameDialog::addCoachRow(const GameOptions& options) {
    coached_->setText(tr("Steps in after"));
    coached_->setToolTip(tr("After a bad move the game waits, and the coach shows why. It counts "
                            "as a game with help."));
    coached_->setChecked(options.coaching != Coaching::Off);
    for (const auto& [coaching, name] : {std::pair{Coaching::Blunders, tr("Blunders only")},
                                         {Coaching::Mistakes, tr("Mistakes and blunders")},
                                         {Coaching::Inaccuracies, tr("Every inaccuracy")}}) {
        strictness_->addItem(name, static_cast<int>(coaching));
    }
    strictness_->setAccessibleName(tr("What the coach stops for"));
    strictness_->setCurrentIndex(strictness_->findData(
        static_cast<int>(coached_->isChecked() ? options.coaching : Coaching::Mistakes)));
    connect(coached_, &QCheckBox::toggled, this, &NewGameDialog::showRowsForMode);
    coachRow_ = addPair(*form_, tr("Co&ach:"), coached_, strictness_);
}

void NewGameDialog::addClockRow(const GameOptions& options) {
    minutes_->setRange(0, GameOptions::mostMinutes);
    minutes_->setSpecialValueText(tr("None", "clock"));
    minutes_->setSuffix(tr(" min each"));
    minutes_->setAccessibleName(tr("Minutes for each side"));
    minutes_->setValue(options.minutes);
    increment_->setRange(0, GameOptions::mostIncrement);
    increment_->setPrefix("+ ");
    increment_->setSuffix(tr(" s a move"));
    increment_->setAccessibleName(tr("Seconds added for each move"));
    increment_->setValue(options.increment);
    connect(minutes_, &QSpinBox::valueChanged, this, &NewGameDialog::showRowsForMode);
    addPair(*form_, tr("C&lock:"), minutes_, increment_);
}

void NewGameDialog::addStartRows(const GameOptions& options) {
    handicap_->addItem(tr("None", "handicap"));
    for (int corners = 1; corners <= GameOptions::mostCorners; ++corners) {
        handicap_->addItem(tr("%n corners", nullptr, corners));
    }
    handicap_->setAccessibleName(tr("Handicap"));
    handicap_->setCurrentIndex(options.handicap);
    receiver_->addItems({tr("for you"), tr("for the computer")});
    receiver_->setAccessibleName(tr("Who gets the corners"));
    receiver_->setCurrentIndex(options.givesHandicap ? 1 : 0);
    connect(handicap_, &QComboBox::currentIndexChanged, this, &NewGameDialog::showRowsForMode);
    QLayout* row = addPair(*form_, tr("&Handicap:"), handicap_, receiver_);
    form_->setRowVisible(row, !options.game->facts().handicapSquares.empty());

    dealt_->setText(tr("Eight random, &balanced moves"));
    dealt_->setChecked(options.dealsOpening);
    form_->addRow(tr("Opening:"), dealt_);
    form_->setRowVisible(dealt_, options.game->facts().hasOpenings);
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
    const bool isLone = mode == PlayMode::AgainstComputer;
    receiver_->setItemText(0, isLone ? tr("for you") : tr("for %1").arg(sideNames_.black));
    receiver_->setItemText(1, isLone ? tr("for the computer") : tr("for %1").arg(sideNames_.white));
    receiver_->setEnabled(handicap_->currentIndex() > 0);
    dealt_->setEnabled(handicap_->currentIndex() == 0);
    increment_->setEnabled(minutes_->value() > 0);
    strictness_->setEnabled(coached_->isChecked());
    form_->setRowVisible(coachRow_, mode != PlayMode::Watch);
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
    chosen.opponent = opponent_->currentData().value<PlayerSpec>();
    chosen.secondOpponent = secondOpponent_->currentData().value<PlayerSpec>();
    chosen.dealsOpening = dealt_->isChecked();
    chosen.handicap = handicap_->currentIndex();
    chosen.givesHandicap = receiver_->currentIndex() == 1;
    chosen.minutes = minutes_->value();
    chosen.increment = increment_->value();
    chosen.coaching = coached_->isChecked()
                          ? static_cast<Coaching>(strictness_->currentData().toInt())
                          : Coaching::Off;
    return chosen;
}

} // namespace flipside
