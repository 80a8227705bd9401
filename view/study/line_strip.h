#pragma once

#include "model/study/line_walk.h"
#include "view/board/look.h"

#include <QWidget>

namespace flipside {

/// The moves of a line as chips: solid as far as they have been played, hollow beyond.
class LineStrip : public QWidget {
    Q_OBJECT

public:
    explicit LineStrip(QWidget* parent);

    void read(const LineWalk& walk, const Look& look);
    /// Null if that chip has scrolled out of sight.
    QRect placeOf(int index) const;
    QSize sizeHint() const override;

signals:
    void stepChosen(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Chip {
        QString text;
        Side mover = Side::Black;
    };

    int chipWidth() const;

    std::vector<Chip> chips_;
    const Look* look_ = nullptr;
    int step_ = 0;
};

} // namespace flipside
