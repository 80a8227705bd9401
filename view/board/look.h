#pragma once

#include "view/board/board_picture.h"
#include "view/common/theme.h"

#include <QPainter>
#include <QString>

#include <vector>

namespace flipside {

/// The side of a square in scene units. The top left corner of a1 is the scene's origin.
inline constexpr qreal cellSize = 100;

constexpr QPointF centreOf(Square square) {
    return {(square.column + 0.5) * cellSize, (square.row + 0.5) * cellSize};
}

/// A picture on a rules page. It is played out by the real rules and drawn by the real board.
struct Diagram {
    enum class Marks : std::uint8_t { LastMove, LegalMoves, PreviewOfLastMove };

    QString caption;
    /// Played from the start, with spaces between them.
    QString moves;
    Marks marks = Marks::LastMove;
};

struct RulesSection {
    QString heading;
    QString text;
    std::vector<Diagram> diagrams;
};

/// Everything that is one game's own on the screen.
class Look {
public:
    virtual ~Look() = default;

    virtual QString title() const = 0;
    /// The title with any abbreviation spelt out.
    virtual QString fullTitle() const { return title(); }
    /// One short line that tells a beginner what the game is.
    virtual QString summary() const = 0;
    virtual std::vector<RulesSection> rules() const = 0;

    /// What a screen reader calls a piece that is not Empty.
    virtual QString nameOf(Piece piece) const = 0;

    /// What the move list says of a move, besides its square.
    virtual QString noteOn(const Board& /*before*/, Move /*move*/) const { return {}; }

    virtual Surface surface(const Theme& theme) const = 0;
    /// Whatever is printed on the empty board, besides the grid.
    virtual void paintPrint(QPainter& /*painter*/, int /*size*/, const Theme& /*theme*/) const {}

    /// How far, from 0 to 1, the pieces that the last move left alone hold back their detail.
    virtual qreal calmOn(const Board& /*board*/) const { return 0; }

    // These draw within one square, whose centre is the painter's origin.
    virtual void paintPiece(QPainter& painter, Piece piece) const = 0;
    virtual void paintResting(QPainter& painter, Piece piece, qreal /*calm*/) const {
        paintPiece(painter, piece);
    }
    /// A piece with the number of the move that was played on its square.
    virtual void paintNumbered(QPainter& painter, Piece piece, int number) const;
    /// The same for print, flat and without colour. 0 is no number.
    virtual void paintInked(QPainter& painter, Piece piece, int number) const;
    /// A piece on its way to becoming another; `progress` runs from 0 to 1.
    virtual void paintTurning(QPainter& painter, Piece from, Piece to, qreal progress) const;
    /// Marks a legal square, on which `standing` stands.
    virtual void paintLegalMark(QPainter& painter, Piece standing, const Theme& theme) const;
    /// Shows, on top of a piece, what it would become.
    virtual void paintPreview(QPainter& painter, Piece becomes) const;

    /// Moves the marks of the last move from the centre to where they hide nothing.
    virtual QTransform historyMarkPlace() const { return {}; }

    /// A piece on a patch of its board, where it shows in light and dark alike.
    void paintSample(QPainter& painter, const QRectF& place, Piece piece, const Theme& theme) const;

    /// Where the game draws more than pieces, on the board or beside it. The frame grows to hold
    /// it.
    virtual QRectF overlayRect(int /*size*/) const { return {}; }
    virtual void paintOverlay(QPainter& /*painter*/, const Board& /*before*/,
                              const BoardPicture& /*now*/, qreal /*progress*/) const {}
    /// In the scene, for a game that has a token.
    virtual QPointF tokenCentre(const Board& /*board*/) const { return {}; }

protected:
    static constexpr qreal discRadius = 40;

    /// A softly shaded disc with its shadow.
    static void paintDisc(QPainter& painter, const QColor& highlight, const QColor& shade);
    /// Centred on the origin, and small enough for a disc.
    static void paintNumber(QPainter& painter, int number, const QColor& ink);
    /// What can be read on a disc.
    static QColor inkOn(Piece piece) { return piece == Piece::Black ? Qt::white : Qt::black; }
};

/// The look of a game from the model's list.
const Look& lookOf(const Game& game);

} // namespace flipside
