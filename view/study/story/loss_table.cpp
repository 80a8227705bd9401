#include "view/study/story/loss_table.h"

#include "view/common/theme.h"

#include <QGridLayout>
#include <QPainter>

namespace flipside {

LossTable::LossTable(QWidget* parent) : QWidget(parent) {
    const auto cell = [&](qreal scale, const QString& text = {},
                          QFont::Weight weight = QFont::Normal) {
        auto* label = new QLabel(text, this);
        label->setFont(scaledFont(font(), scale, weight));
        return label;
    };
    unit_->setFont(scaledFont(font(), 0.85, QFont::DemiBold));
    unit_->setAlignment(Qt::AlignCenter);
    unit_->setToolTip(tr("How much of the final score the moves gave away, beside the best ones"));
    accuracy_ = cell(0.85, tr("Accuracy"), QFont::DemiBold);
    accuracy_->setToolTip(tr("100% is the best move every time. The more that the moves give away, "
                             "the lower it is, whoever is winning."));
    const PerPhase<QString> names{{tr("Opening"), tr("Midgame"), tr("Endgame")}};
    for (const Phase phase : allPhases) {
        phases_[phase] = cell(0.85, names[phase]);
    }
    for (const Side side : bothSides) {
        Row& row = rows_[side] = {cell(1), cell(1, {}, QFont::DemiBold)};
        for (const Phase phase : allPhases) {
            row.lost[phase] = cell(1);
        }
    }
    layOut();
}

void LossTable::layOut() {
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 0, 0, 0);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    // The headings are line 0, and each side has a line. The unit stands before the phases.
    const auto place = [&](QLabel* label, int line, int figure) {
        const int column = isUpright_ ? line : figure;
        label->setAlignment(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        grid->addWidget(label, isUpright_ ? figure + (figure > 1 ? 1 : 0) : line + 1, column);
    };
    grid->addWidget(unit_, isUpright_ ? 2 : 0, isUpright_ ? 0 : 2, 1, 3);
    place(accuracy_, 0, 1);
    for (const Phase phase : allPhases) {
        place(phases_[phase], 0, 2 + static_cast<int>(phase));
    }
    for (const Side side : bothSides) {
        const int line = 1 + static_cast<int>(side);
        place(rows_[side].name, line, 0);
        place(rows_[side].accuracy, line, 1);
        for (const Phase phase : allPhases) {
            place(rows_[side].lost[phase], line, 2 + static_cast<int>(phase));
        }
    }
}

void LossTable::setUpright(bool isUpright) {
    if (std::exchange(isUpright_, isUpright) != isUpright) {
        layOut();
    }
}

int LossTable::widthAcross() const {
    // The names of the sides may not have come yet.
    int width = 4 * fontMetrics().height() + accuracy_->sizeHint().width();
    for (const Phase phase : allPhases) {
        width += phases_[phase]->sizeHint().width() + 4;
    }
    return width;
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

/// A rule to either side of the unit shows which figures it heads.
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
