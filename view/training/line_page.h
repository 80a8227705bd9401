#pragma once

#include "model/nonogram/puzzle.h"
#include "view/shell/banner.h"
#include "view/training/drill_panel.h"

namespace flipside {

/// One line of a picture puzzle, with large cells, beside its lesson.
class LinePage : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostCells = 10;

    /// A way for the blocks to lie, drawn under the line.
    struct Arrangement {
        QString caption;
        std::vector<Mark> marks;
    };

    struct Content {
        Clue clue;
        std::vector<Mark> marks;
        /// At most two.
        std::vector<Arrangement> arrangements;
        std::optional<int> outlined;
        bool isWrong = false;
    };

    LinePage(Commands& commands, QWidget* parent);

    Banner& banner() { return *banner_; }
    DrillPanel& panel() { return *panel_; }
    void setContent(const Content& content);
    const Content& content() const { return content_; }
    QAbstractButton& cell(int index) const;

signals:
    void marked(int cell, flipside::Mark mark);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Canvas;
    class Cell;

    Content content_;
    Banner* banner_ = new Banner(this);
    DrillPanel* panel_;
    Canvas* canvas_;
    QBoxLayout* body_ = new QHBoxLayout;
};

} // namespace flipside
