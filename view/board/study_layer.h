#pragma once

#include "model/study/verdict.h"
#include "view/board/look.h"
#include "view/board/spotlight.h"

#include <QObject>
#include <QTimer>

namespace flipside {

class BoardScene;

/// What hints, analysis and review draw over a board. Its scene clears it with every new picture.
class StudyLayer : public QObject {
    Q_OBJECT

public:
    /// A move that is only asked about.
    struct Trial {
        Square square;
        Side mover = Side::Black;
        Verdict verdict = Verdict::Best;
        std::optional<Square> better;
        Spotlight idea;
        /// As much of its line as the explanation speaks of. Empty if nothing is wrong with it.
        std::vector<Move> line;

        bool operator==(const Trial&) const = default;
    };

    struct Marks {
        /// Best first.
        std::vector<ScoredLine> scores;
        std::optional<Square> suggestion;
        /// Numbered on the board in place of the scores. The side to move begins it.
        std::vector<Move> line;
        /// On the last move.
        std::optional<Verdict> verdict;
        Spotlight idea;
        /// Drawn in place of the suggestion, the verdict and the idea.
        std::optional<Trial> trial;

        bool operator==(const Marks&) const = default;
    };

    StudyLayer();

    const Marks& marks() const { return marks_; }
    void change(const std::function<void(Marks&)>& edit);
    void clear();
    /// Resting on a square that has a score shows its line.
    void setPointedAt(std::optional<Square> square);
    /// A pointer that moves within its square is not resting yet.
    void postponeRest();

    /// Null if the square has none.
    const ScoredLine* scoreOn(std::optional<Square> square) const;
    /// What is numbered on the board now.
    std::vector<Move> previewedLine() const;

    const Spotlight& idea() const { return marks_.trial ? marks_.trial->idea : marks_.idea; }

    void paint(QPainter& painter, const BoardScene& scene, const Look& look) const;

signals:
    void changed();
    void rested(flipside::Square square);

private:
    void paintAdvice(QPainter& painter, const BoardScene& scene, const Look& look) const;
    void paintTrial(QPainter& painter, const BoardScene& scene, const Look& look) const;

    Marks marks_;
    std::optional<Square> pointedAt_;
    bool isResting_ = false;
    QTimer rest_;
};

} // namespace flipside
