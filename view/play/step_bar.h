#pragma once

#include <QWidget>

namespace flipside {

class Commands;

/// Four buttons that step through the game: to its start, back, forward and to its latest move.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Commands& commands, QWidget* parent);

    QSize sizeHint() const override { return {160, 2 * fontMetrics().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace flipside
