#pragma once

#include <QWidget>

namespace flipside {

/// A row of three stars. Those that are earned are filled, and the others are outlines.
class Stars : public QWidget {
public:
    Stars(int side, QWidget* parent);

    /// It hides if there is none.
    void setEarned(std::optional<int> earned);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int earned_ = 0;
};

} // namespace flipside
