#pragma once

#include "view/shell/banner.h"

class QScrollArea;

namespace flipside {

/// A banner over one column that scrolls, and that never grows too wide to read.
class ScrollingPage : public QWidget {
public:
    Banner& banner() { return *banner_; }

protected:
    explicit ScrollingPage(QWidget* parent);

    QVBoxLayout& column() const { return *column_; }
    QLabel* addHeading(const QString& text);
    void resizeEvent(QResizeEvent* event) override;

private:
    Banner* banner_ = new Banner(this);
    QScrollArea* scroller_;
    QVBoxLayout* column_;
};

} // namespace flipside
