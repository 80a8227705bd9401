#pragma once

#include "view/board/look.h"

#include <QCoreApplication>

namespace flipside {

class ReversiLook final : public Look {
    Q_DECLARE_TR_FUNCTIONS(ReversiLook)

public:
    /// The rules page shows the position after `movesToPass`, in which Black must pass.
    ReversiLook(int size, QString movesToPass)
        : size_(size), movesToPass_(std::move(movesToPass)) {}
    QString title() const override;
    QString summary() const override;
    std::vector<RulesSection> rules() const override;
    QString nameOf(Piece piece) const override {
        return piece == Piece::Black ? tr("black disc") : tr("white disc");
    }
    Surface surface(const Theme& theme) const override;
    void paintPrint(QPainter& painter, int size, const Theme& theme) const override;
    void paintPiece(QPainter& painter, Piece piece) const override;

private:
    int size_;
    QString movesToPass_;
};

} // namespace flipside
