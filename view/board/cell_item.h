#pragma once

#include "view/board/look.h"

#include <QGraphicsItem>

#include <optional>

namespace flipside {

/// One square: its piece and its marks.
class CellItem final : public QGraphicsItem {
public:
    struct Content {
        Piece piece = Piece::Empty;
        /// While `progress` is below 1, the square is still changing from this.
        Piece before = Piece::Empty;
        qreal progress = 1;
        /// What would stand here after the move that is being pointed at.
        std::optional<Piece> preview;
        /// That of the move that was played here; 0 to show none.
        int number = 0;
        /// See Look::calmOn.
        qreal calm = 0;
        bool isLegal = false;
        bool isLastMove = false;
        bool wasFlipped = false;
        bool hasCursor = false;
        bool wasRefused = false;

        bool operator==(const Content&) const = default;
    };

    CellItem(const Look& look, const Theme& theme);

    const Content& content() const { return content_; }
    void setContent(const Content& content);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintStanding(QPainter& painter) const;
    void paintPreview(QPainter& painter) const;
    void paintHistory(QPainter& painter) const;
    void paintOutline(QPainter& painter, const QColor& color, Qt::PenStyle style) const;

    const Look& look_;
    const Theme& theme_;
    Content content_;
};

} // namespace flipside
