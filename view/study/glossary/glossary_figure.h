#pragma once

#include "model/study/glossary/example.h"

#include <QWidget>

class QLabel;

namespace flipside {

class BoardView;

/// A diagram between its heading and its caption. It takes the focus, so that it can be read out.
class GlossaryFigure : public QWidget {
    Q_OBJECT

public:
    struct Content {
        Illustration illustration;
        QString heading;
        QString caption;
        /// For screen readers.
        QString description;
    };

    GlossaryFigure();

    void setContent(const Game& game, const Content& content);
    /// Makes the board as large as fits, and the words as wide as the board.
    void fitBoardWithin(const QSize& room);

    /// Around it all, for the outline of the focus.
    static constexpr int margin = 7;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* heading_;
    BoardView* board_;
    QLabel* caption_;
};

} // namespace flipside
