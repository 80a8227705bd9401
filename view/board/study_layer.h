#pragma once

#include "model/study/verdict.h"
#include "view/board/look.h"

#include <QObject>
#include <QTimer>

namespace flipside {

class BoardScene;

/// What hints, analysis and review draw over a board. Its scene clears it with every new picture.
class StudyLayer : public QObject {
    Q_OBJECT

public:
    struct Marks {
        /// Best first.
        std::vector<ScoredLine> scores;
        std::optional<Square> suggestion;
        /// Numbered on the board in place of the scores. The side to move begins it.
        std::vector<Move> line;
        /// On the last move.
        std::optional<Verdict> verdict;

        bool operator==(const Marks&) const = default;
    };

    StudyLayer();

    const Marks& marks() const { return marks_; }
    void change(const std::function<void(Marks&)>& edit);
    void clear();
    /// Resting on a square that has a score shows its line.
    void setPointedAt(std::optional<Square> square);

    /// Null if the square has none.
    const ScoredLine* scoreOn(std::optional<Square> square) const;
    /// What is numbered on the board now.
    std::vector<Move> previewedLine() const;

    void paint(QPainter& painter, const BoardScene& scene, const Look& look) const;

signals:
    void changed();

private:
    Marks marks_;
    std::optional<Square> pointedAt_;
    bool isResting_ = false;
    QTimer rest_;
};

} // namespace flipside
