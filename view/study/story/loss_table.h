#pragma once

#include "model/study/review.h"

#include <QLabel>

namespace flipside {

/// Each side's accuracy, and what it lost in each phase.
class LossTable : public QWidget {
    Q_OBJECT

public:
    explicit LossTable(QWidget* parent);

    void read(const Review& review, const PerSide<QString>& sideNames);
    /// With a column for each side, for a narrow panel.
    void setUpright(bool isUpright);
    /// What it needs when it is not upright.
    int widthAcross() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QLabel* name = nullptr;
        QLabel* accuracy = nullptr;
        PerPhase<QLabel*> lost;
    };

    void layOut();
    void readRow(const Review& review, Side side, const QString& name);

    QLabel* unit_ = new QLabel(this);
    QLabel* accuracy_ = nullptr;
    PerPhase<QLabel*> phases_;
    PerSide<Row> rows_;
    bool isUpright_ = false;
};

} // namespace flipside
