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

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QLabel* name = nullptr;
        QLabel* accuracy = nullptr;
        PerPhase<QLabel*> lost;
    };

    void readRow(const Review& review, Side side, const QString& name);

    QLabel* unit_ = new QLabel(this);
    PerPhase<QLabel*> phases_;
    PerSide<Row> rows_;
};

} // namespace flipside
