#include "view/study/story/loss_table.h"

#include "view/common/theme.h"

#include <QGridLayout>
#include <QPainter>

namespace flipside {

LossTable::LossTable(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 0, 0, 0);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    const auto cell = [&](int row, int column, const QString& text = {}) {
        auto* label = new QLabel(text, this);
        label->setAlignment(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        label->setFont(scaledFont(font(), row == 1 ? 0.85 : 1));
        grid->addWidget(label, row, column);
        return label;
    };
    unit_->setFont(scaledFont(font(), 0.85, QFont::DemiBold));
    unit_->setAlignment(Qt::AlignCenter);
    unit_->setToolTip(tr("How much of the final score the moves gave away, beside the best ones"));
    grid->addWidget(unit_, 0, 2, 1, 3);
    QLabel* accuracy = cell(1, 1, tr("Accuracy"));
    accuracy->setFont(unit_->font());
    accuracy->setToolTip(tr("100% is the best move every time. The more that the moves give away, "
                            "the lower it is, whoever is winning."));
    const PerPhase<QString> names{{tr("Opening"), tr("Midgame"), tr("Endgame")}};
    for (const Phase phase : allPhases) {
        phases_[phase] = cell(1, 2 + static_cast<int>(phase), names[phase]);
    }
    for (const Side side : bothSides) {
        const int place = 2 + static_cast<int>(side);
        Row& row = rows_[side] = {cell(place, 0), cell(place, 1)};
        row.accuracy->setFont(scaledFont(font(), 1, QFont::DemiBold));
        for (const Phase phase : allPhases) {
            row.lost[phase] = cell(place, 2 + static_cast<int>(phase));
        }
    }
}

void LossTable::read(const Review& review, const PerSide<QString>& sideNames) {
    const GameFacts& facts = review.game().facts();
    unit_->setText(facts.hasToken ? tr("Pieces lost") : tr("Discs lost"));
    unit_->setVisible(facts.countsPieces);
    for (const Phase phase : allPhases) {
        phases_[phase]->setVisible(facts.countsPieces);
    }
    for (const Side side : bothSides) {
        readRow(review, side, sideNames[side]);
    }
}

void LossTable::readRow(const Review& review, Side side, const QString& name) {
    const QString none = "–";
    const Row& row = rows_[side];
    const auto accuracy = review.accuracy(side);
    row.name->setText(name);
    row.accuracy->setText(accuracy ? tr("%1%").arg(qRound(100 * *accuracy)) : none);
    row.accuracy->setAccessibleName(tr("%1, accuracy: %2").arg(name, row.accuracy->text()));
    const PerPhase<Score> lost = review.lossByPhase(side);
    for (const Phase phase : allPhases) {
        const bool wasPlayed = std::ranges::any_of(review.entries(), [&](const auto& entry) {
            return entry.phase == phase && entry.mover == side;
        });
        QLabel& label = *row.lost[phase];
        label.setText(wasPlayed ? QString::number(qRound(inPieces(lost[phase]))) : none);
        label.setAccessibleName(
            QString("%1, %2, %3: %4")
                .arg(name, phases_[phase]->text(), unit_->text(), label.text()));
        label.setVisible(review.game().facts().countsPieces);
    }
}

/// A rule to either side of the unit shows which columns it heads.
void LossTable::paintEvent(QPaintEvent* /*event*/) {
    if (unit_->isHidden()) {
        return;
    }
    QPainter painter(this);
    painter.setPen(Theme::of(palette()).panelEdge);
    const QRect span = unit_->geometry().adjusted(6, 0, -6, 0);
    const QPoint middle = span.center();
    const int gap = unit_->sizeHint().width() / 2 + 6;
    painter.drawLine(span.left(), middle.y(), middle.x() - gap, middle.y());
    painter.drawLine(middle.x() + gap, middle.y(), span.right(), middle.y());
}

} // namespace flipside
