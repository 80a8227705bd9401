#pragma once

#include "view/board/look.h"

#include <QCoreApplication>

namespace flipside {

class ReversiLook final : public Look {
    Q_DECLARE_TR_FUNCTIONS(ReversiLook)

public:
    QString title() const override;
    std::vector<RulesSection> rules() const override;
    Surface surface(const Theme& theme) const override;
    void paintPrint(QPainter& painter, int size, const Theme& theme) const override;
    void paintPiece(QPainter& painter, Piece piece) const override;
};

} // namespace flipside
