#pragma once

#include "view/board/look.h"

#include <QCoreApplication>

namespace flipside {

/// Pieces with faces: black ones scowl, grey ones are blank and white ones smile.
class YwfLook final : public Look {
    Q_DECLARE_TR_FUNCTIONS(YwfLook)

public:
    QString title() const override;
    QString fullTitle() const override;
    QString summary() const override;
    std::vector<RulesSection> rules() const override;
    QString noteOn(const Board& before, Move move) const override;
    QString nameOf(Piece piece) const override;
    Surface surface(const Theme& theme) const override;
    qreal calmOn(const Board& board) const override;

    void paintPiece(QPainter& painter, Piece piece) const override;
    void paintResting(QPainter& painter, Piece piece, qreal calm) const override;
    void paintNumbered(QPainter& painter, Piece piece, int number) const override;
    void paintTurning(QPainter& painter, Piece from, Piece to, qreal progress) const override;
    void paintLegalMark(QPainter& painter, Piece standing, const Theme& theme) const override;
    void paintPreview(QPainter& painter, Piece becomes) const override;
    QTransform historyMarkPlace() const override { return QTransform::fromTranslate(-36, -36); }

    QRectF overlayRect(int size) const override;
    void paintOverlay(QPainter& painter, const Board& before, const BoardPicture& now,
                      qreal progress) const override;
    QPointF tokenCentre(const Board& board) const override;

private:
    /// `mood` runs from -1 (black) through 0 (grey) to 1 (white).
    static void paintKid(QPainter& painter, qreal mood, qreal calm = 0);
    static void paintGreyCount(QPainter& painter, int count);
    static void paintHead(QPainter& painter, qreal mood);
};

} // namespace flipside
