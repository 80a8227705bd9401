#pragma once

#include "view/board/look.h"
#include "view/common/panel.h"

#include <QVariantAnimation>

class QLabel;
class QPushButton;

namespace flipside {

/// How a game ended: the count, the accuracy, the moment that mattered, and what to do next.
class EndCard : public Panel {
    Q_OBJECT

public:
    struct Content {
        const Look* look = nullptr;
        QString headline;
        /// Empty where pieces are not the score.
        std::optional<PerSide<int>> counts;
        QString accuracy;
        QString moment;
        QString button;
    };

    EndCard();

    void setContent(const Content& content);
    const Content& content() const { return content_; }
    /// Counts the pieces up from nothing.
    void countUp(std::chrono::milliseconds time);

signals:
    void accepted();
    void momentChosen();

private:
    class Count;

    Content content_;
    QLabel* headline_;
    Count* count_;
    QLabel* accuracy_;
    QPushButton* moment_;
    QLabel* momentText_;
    QPushButton* button_;
    QVariantAnimation counting_;
};

} // namespace flipside
