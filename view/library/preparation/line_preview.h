#pragma once

#include "model/library/weak_spots.h"

#include <QLabel>

namespace flipside {

class BoardView;

/// A board at the end of a line, over as much of a caption as there is room for.
class LinePreview : public QWidget {
    Q_OBJECT

public:
    explicit LinePreview(QWidget* parent);

    void showLine(const OpeningLine& line);
    /// With the verdict, the better move and the answer.
    void showSpot(const WeakSpot& spot);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange();

    BoardView* board_;
    QLabel* caption_ = new QLabel(this);
    /// The most needed first.
    QStringList parts_;
};

} // namespace flipside
