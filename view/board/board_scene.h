#pragma once

#include "view/board/aid_layer.h"
#include "view/board/cell_item.h"
#include "view/board/study_layer.h"
#include "view/common/grid_scene.h"

#include <QVariantAnimation>

#include <vector>

namespace flipside {

/// Draws a board of any game through its look. It knows no rules.
class BoardScene : public GridScene {
    Q_OBJECT

public:
    /// A position that is not the game's, with its own marks, in a frame that says so.
    struct Detour {
        BoardPicture picture;
        Spotlight idea;
        QString caption;
    };

    explicit BoardScene(QObject* parent = nullptr);

    /// A running animation jumps to its end first.
    void show(const Look& look, const BoardPicture& picture);

    /// Hides the picture and the study marks, which `endDetour` brings back and `show` drops.
    void showDetour(const Detour& detour);
    void endDetour();
    const std::optional<Detour>& detour() const { return detour_; }
    /// They stay until others are given.
    void showAids(const BoardAids& aids);
    const BoardAids& aids() const { return aids_.aids(); }

    void setAnimated(bool animated) { animated_ = animated; }
    void setLegalMovesShown(bool shown);
    void setNumbersShown(bool shown);
    /// The square whose move is previewed.
    void setPointedAt(std::optional<Square> square) override;
    std::optional<Square> pointedAt() const { return pointedAt_; }
    void setTurned(bool isTurned);
    bool isTurned() const override { return isTurned_; }
    /// Outlines a square until the next picture or suggestion.
    void markRefused(Square square);

    StudyLayer& study() { return study_; }

    const Board& board() const { return picture_.board; }
    std::optional<Square> lastMove() const { return picture_.lastMove; }
    QPointF tokenCentre() const { return look_->tokenCentre(board()); }
    QPointF centreAt(Square square) const { return centreOf(asSeen(square)); }
    QRectF rectOf(Square square) const override;
    QString describe(Square square) const override;
    QString detail(Square square) const override;
    QSize gridSize() const override { return {board().size, board().size}; }
    Square placeOf(const QPointF& point) const override;
    const CellItem::Content& contentAt(Square square) const {
        return cells_[board().indexOf(square)]->content();
    }
    bool isAnimating() const { return animation_.state() == QAbstractAnimation::Running; }

protected:
    void showKeyboardCursor() override { refresh(); }
    bool event(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void draw(const Look& look, const BoardPicture& picture);
    void build(const Look& look, int size);
    /// Where a square lies on the screen, and the reverse.
    Square asSeen(Square square) const;
    QRectF squaresRect() const { return {0, 0, board().size * cellSize, board().size * cellSize}; }
    qreal frameWidth() const;
    void drawGrid(QPainter& painter) const;
    void drawCoordinates(QPainter& painter) const;
    void drawFoot(QPainter& painter) const;
    const Spotlight& idea() const { return detour_ ? detour_->idea : study_.idea(); }

    /// 0 if none is shown.
    int numberOn(Square square) const;
    int delayOf(Square square) const;
    qreal progressOf(Square square) const;
    std::vector<PieceChange> previewedChanges() const;
    void refresh();

    const Look* look_ = nullptr;
    Theme theme_;
    BoardPicture picture_;
    Board before_;
    std::vector<CellItem*> cells_;
    StudyLayer study_;
    AidLayer aids_;
    std::optional<Detour> detour_;
    BoardPicture beforeDetour_;
    QVariantAnimation animation_;
    std::optional<Square> pointedAt_;
    std::optional<Square> refused_;
    bool isTurned_ = false;
    bool animated_ = true;
    bool legalMovesShown_ = true;
    bool numbersShown_ = false;
};

} // namespace flipside
