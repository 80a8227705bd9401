#pragma once

#include "model/study/board_aids.h"
#include "view/board/look.h"

#include <QCoreApplication>

namespace flipside {

class BoardScene;

/// Draws the board aids. Each has a place of its own, so all can be on together: the middle of a
/// disc, its rim, the empty squares, and the frame.
class AidLayer {
    Q_DECLARE_TR_FUNCTIONS(AidLayer)

public:
    const BoardAids& aids() const { return aids_; }
    void setAids(const BoardAids& aids) { aids_ = aids; }

    /// For a screen reader.
    QStringList describe(Square square) const;

    /// Under the pieces.
    void paintRegions(QPainter& painter, const BoardScene& scene, const Surface& surface) const;
    /// Over them.
    void paintMarks(QPainter& painter, const BoardScene& scene) const;
    /// In the painter's font, from the left of `place`. Returns where it ended.
    qreal paintMoveCounts(QPainter& painter, const QRectF& place, const Look& look,
                          const Theme& theme) const;

private:
    BoardAids aids_;
};

} // namespace flipside
