#pragma once

#include <QPushButton>

namespace flipside {

/// The one button of a screen that is in the accent colour.
class PrimaryButton : public QPushButton {
public:
    explicit PrimaryButton(QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace flipside
