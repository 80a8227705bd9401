#pragma once

#include "view/board/look.h"

#include <QCoreApplication>

namespace flipside {

/// Pieces with faces: a scowling Bad, a blank Common and a smiling Good.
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

    void paintPiece(QPainter& painter, Piece piece) const override;
    void paintNumbered(QPainter& painter, Piece piece, int number) const override;
    void paintTurning(QPainter& painter, Piece from, Piece to, qreal progress) const override;
    void paintLegalMark(QPainter& painter, Piece standing, const Theme& theme) const override;
    void paintPreview(QPainter& painter, Piece becomes) const override;
    QTransform historyMarkPlace() const override { return QTransform::fromTranslate(-36, -36); }

    QRectF overlayRect(int size) const override;
    void paintOverlay(QPainter& painter, const Board& before, const BoardPicture& now,
                      qreal progress) const override;

private:
    /// `mood` runs from -1 (Bad) through 0 (Common) to 1 (Good).
    static void paintKid(QPainter& painter, qreal mood);
    static void paintHead(QPainter& painter, qreal mood);
};

} // namespace flipside
