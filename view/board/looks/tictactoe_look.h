#pragma once

#include "view/board/look.h"

#include <QCoreApplication>

namespace flipside {

class TicTacToeLook final : public Look {
    Q_DECLARE_TR_FUNCTIONS(TicTacToeLook)

public:
    QString title() const override;
    QString summary() const override;
    std::vector<RulesSection> rules() const override;
    QString nameOf(Piece piece) const override { return piece == Piece::Black ? "X" : "O"; }
    Surface surface(const Theme& theme) const override;
    void paintPrint(QPainter& painter, int size, const Theme& theme) const override;

    void paintPiece(QPainter& painter, Piece piece) const override;
    void paintNumbered(QPainter& painter, Piece piece, int number) const override;
    void paintInked(QPainter& painter, Piece piece, int number) const override;
    void paintLegalMark(QPainter& painter, Piece standing, const Theme& theme) const override;
    QTransform historyMarkPlace() const override {
        return QTransform::fromTranslate(0, -41).scale(0.4, 0.4);
    }

    QRectF overlayRect(int size) const override;
    void paintOverlay(QPainter& painter, const Board& before, const BoardPicture& now,
                      qreal progress) const override;

private:
    /// The number, unless it is 0, stands below, clear of any winning line.
    static void paintSign(QPainter& painter, Piece piece, int number, const QColor& ink);
};

} // namespace flipside
