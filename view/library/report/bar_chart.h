#pragma once

#include "view/library/report/chart.h"

namespace flipside {

class IdeaLink;

/// A row for each figure: its name and value, over a bar. Beside an idea is a link to its meaning.
class BarChart : public Chart {
    Q_OBJECT

public:
    BarChart(int capacity, QWidget* parent);

    IdeaLink& link(int index) const { return *links_[index]; }

signals:
    void ideaChosen(flipside::Idea idea);

protected:
    void paintMark(QPainter& painter, const QRect& place, const Mark& mark) const override;
    void followMarks() override;

private:
    std::vector<IdeaLink*> links_;
};

} // namespace flipside
