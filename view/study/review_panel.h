#pragma once

#include "model/session/session.h"
#include "view/study/lead_graph.h"
#include "view/study/study_panel.h"

#include <QProgressBar>
#include <QPushButton>

namespace flipside {

/// The graph of a review, how well each side played, and where the game turned.
class ReviewPanel : public StudyPanel {
    Q_OBJECT

public:
    ReviewPanel();

    void read(const Session& session, const PerSide<QString>& sideNames, bool isWorking);
    LeadGraph& graph() { return *graph_; }

signals:
    void nodeChosen(flipside::NodeId node);

private:
    struct Tally {
        QLabel* name;
        QLabel* accuracy;
        QLabel* loss;
    };

    LeadGraph* graph_ = new LeadGraph(this);
    QLabel* lossHeading_ = new QLabel(tr("Cost of errors"), this);
    PerSide<Tally> tallies_;
    QProgressBar* progress_ = new QProgressBar(this);
    QPushButton* turn_ = new QPushButton(this);
    NodeId turningPoint_ = GameTree::root;
};

} // namespace flipside
