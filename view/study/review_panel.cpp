#include "view/study/review_panel.h"

#include "view/common/theme.h"

namespace flipside {

ReviewPanel::ReviewPanel() : StudyPanel(tr("Review")) {
    auto* table = new QGridLayout;
    table->setVerticalSpacing(1);
    int place = 0;
    for (QLabel* heading : {new QLabel(tr("Accuracy"), this), lossHeading_}) {
        heading->setFont(scaledFont(font(), 0.9));
        table->addWidget(heading, 0, ++place, Qt::AlignRight);
    }
    for (const Side side : bothSides) {
        const Tally& tally =
            tallies_[side] = {new QLabel(this), new QLabel(this), new QLabel(this)};
        const int row = 1 + static_cast<int>(side);
        tally.name->setFont(scaledFont(font(), 1, QFont::DemiBold));
        table->addWidget(tally.name, row, 0);
        table->addWidget(tally.accuracy, row, 1, Qt::AlignRight);
        table->addWidget(tally.loss, row, 2, Qt::AlignRight);
    }
    lossHeading_->setToolTip(tr("The sum of what each move gave away, in pieces"));
    progress_->setAccessibleName(tr("Progress of the review"));
    turn_->setFocusPolicy(Qt::TabFocus);
    progress_->setFixedHeight(turn_->sizeHint().height());
    column().addWidget(graph_, 1);
    column().addLayout(table);
    column().addWidget(progress_);
    column().addWidget(turn_);
    connect(graph_, &LeadGraph::nodeChosen, this, &ReviewPanel::nodeChosen);
    connect(turn_, &QPushButton::clicked, this, [this] { emit nodeChosen(turningPoint_); });
}

void ReviewPanel::read(const Session& session, const PerSide<QString>& sideNames, bool isWorking) {
    const Review review(session.game(), session.tree(), session.endOfLine());
    graph_->read(review, session.node().moveNumber, sideNames);
    for (const Side side : bothSides) {
        const Tally& tally = tallies_[side];
        const auto accuracy = review.accuracy(side);
        const int lost = qRound(static_cast<double>(review.loss(side)) / onePiece);
        tally.name->setText(sideNames[side]);
        tally.accuracy->setText(accuracy ? tr("%1%").arg(qRound(100 * *accuracy)) : "");
        tally.loss->setText(accuracy ? QString::number(lost) : "");
        tally.loss->setVisible(session.game().facts().countsPieces);
    }
    lossHeading_->setVisible(session.game().facts().countsPieces);
    setRemark(review.unjudged() > 0 ? tr("%n to judge", "moves", review.unjudged()) : "");

    const int judged = static_cast<int>(review.entries().size());
    progress_->setRange(0, std::max(judged + review.unjudged(), 1));
    progress_->setValue(judged);
    progress_->setVisible(isWorking);
    const auto turn = review.turningPoint();
    turningPoint_ = turn.value_or(GameTree::root);
    const GameTree::Node& node = session.tree()[turningPoint_];
    turn_->setText(turn ? tr("Turning point: %1. %2")
                              .arg(node.moveNumber)
                              .arg(QString::fromStdString(nameOf(node.move)))
                        : tr("No turning point"));
    turn_->setEnabled(turn.has_value());
    turn_->setVisible(!isWorking);
}

} // namespace flipside
