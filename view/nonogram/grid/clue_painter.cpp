#include "view/nonogram/grid/clue_painter.h"

#include "view/nonogram/grid/puzzle_inks.h"

namespace flipside {
namespace {

/// How one number of a clue looks.
struct Numeral {
    int number = 0;
    /// 0 for none.
    char letter = 0;
    /// Invalid for none.
    QColor chip;
    QColor ink;
    int fontPixels = 1;
    bool isInRow = true;
    bool isStruckOut = false;

    Stamps::Key key() const {
        const int flags = fontPixels << 2 | (isInRow ? 2 : 0) | (isStruckOut ? 1 : 0);
        return {static_cast<quint32>(number << 8 | letter), chip.isValid() ? chip.rgb() : 0,
                ink.rgb(), static_cast<quint32>(flags)};
    }

    void draw(QPainter& painter, const QRectF& place) const {
        painter.setRenderHint(QPainter::Antialiasing);
        if (chip.isValid()) {
            painter.setPen(QPen(blend(chip, Qt::gray, 0.4), 0.8));
            painter.setBrush(chip);
            painter.drawRoundedRect(place.adjusted(0.9, 0.9, -0.9, -0.9), 2.5, 2.5);
        }
        painter.setPen(ink);
        QRectF room = place;
        if (letter != 0) {
            const qreal size = fontPixels * 0.72;
            room.adjust(0, 0, isInRow ? -size * 0.75 : 0, isInRow ? 0 : -size * 0.9);
            const QRectF rest =
                isInRow ? QRectF(room.right() - size * 0.3, place.top(), size, place.height())
                        : QRectF(place.left(), room.bottom() - size * 0.35, place.width(), size);
            write(painter, rest, QChar(letter), size, QFont::Normal);
        }
        write(painter, room, QString::number(number), fontPixels,
              fontPixels < 12 ? QFont::Normal : QFont::DemiBold);
        if (isStruckOut) {
            const QPointF slash(std::min(room.width(), fontPixels * 1.1) * 0.42,
                                -fontPixels * 0.36);
            painter.drawLine(room.center() - slash, room.center() + slash);
        }
    }

    /// Squeezed if need be, so that there is always a gap between it and its neighbours.
    static void write(QPainter& painter, const QRectF& room, const QString& text, qreal pixels,
                      QFont::Weight weight) {
        QFont font = painter.font();
        font.setPixelSize(std::max(qRound(pixels), 1));
        font.setWeight(weight);
        const qreal width = QFontMetricsF(font).horizontalAdvance(text);
        painter.save();
        painter.setFont(font);
        painter.translate(room.center());
        painter.scale(text.size() == 1 ? 1 : std::min(0.74 * room.width() / width, 1.0), 1);
        painter.drawText(QRectF(-100, -100, 200, 200), Qt::AlignCenter, text);
        painter.restore();
    }
};

class CluePainter {
public:
    CluePainter(QPainter& painter, const PuzzleFrame& frame, Stamps& stamps)
        : painter_(painter), frame_(frame), layout_(frame.layout), stamps_(stamps),
          theme_(Theme::of(frame.palette)), backdrop_(frame.palette.window().color()),
          corner_(frame.corner()) {}

    void paint() {
        const QRect whole = layout_.whole();
        painter_.fillRect(QRect(whole.topLeft(), QPoint(corner_.x() - 1, whole.bottom())),
                          backdrop_);
        painter_.fillRect(QRect(whole.topLeft(), QPoint(whole.right(), corner_.y() - 1)),
                          backdrop_);
        const QRect inSight = frame_.inSight();
        for (int row = inSight.top(); row <= inSight.bottom(); ++row) {
            paintClue({true, row});
        }
        for (int column = inSight.left(); column <= inSight.right(); ++column) {
            paintClue({false, column});
        }
        painter_.fillRect(QRect(whole.topLeft(), corner_ - QPoint(1, 1)), backdrop_);
    }

private:
    QColor stripColour(Line line, bool isWrong) const {
        // A wrong line's clue is light on dark, which needs no eye for colour.
        if (isWrong) {
            return theme_.warning;
        }
        if (frame_.isHinted(line)) {
            return blend(backdrop_, theme_.notice, 0.35);
        }
        return frame_.isLit(line)
                   ? blend(backdrop_, theme_.accent, 0.22)
                   : blend(backdrop_, theme_.text, line.index % 2 == 0 ? 0.07 : 0.02);
    }

    Numeral numeralOf(Block block, Line line, bool isFinished, bool isWrong) const {
        Numeral numeral{.number = block.length,
                        .ink = isWrong ? theme_.panel : theme_.text,
                        .fontPixels = layout_.fontPixels,
                        .isInRow = line.isRow,
                        .isStruckOut = isFinished && !frame_.picture.isSolved};
        if (!frame_.picture.isPlain() && block.length > 0) {
            numeral.chip = blend(QColor(frame_.picture.palette[block.colour - 1]), backdrop_,
                                 isFinished ? 0.75 : 0);
            numeral.ink = readableOn(numeral.chip);
            numeral.letter = layout_.hasLetters ? letterOf(block.colour) : '\0';
        }
        if (isFinished || block.length == 0) {
            numeral.ink = isWrong ? theme_.panel : theme_.mutedText;
        }
        return numeral;
    }

    void paintClue(Line line) {
        const QRect cells = layout_.cellRect(line.at(0));
        const QRect strip = line.isRow
                                ? QRect(corner_.x() - layout_.bands.width(), cells.top() + 1,
                                        layout_.bands.width() - 2, cells.height() - 1)
                                : QRect(cells.left() + 1, corner_.y() - layout_.bands.height(),
                                        cells.width() - 1, layout_.bands.height() - 2);
        const PuzzlePicture& picture = frame_.picture;
        const auto* facts = picture.facts ? &(*picture.facts)[line] : nullptr;
        const bool isWrong = facts && !*facts;
        // Among coloured numbers, solid red would pass for one more of them.
        const bool isSolidRed = isWrong && picture.isPlain();
        painter_.fillRect(strip, stripColour(line, isSolidRed));
        if (isWrong && !isSolidRed) {
            painter_.fillRect(strip, QBrush(theme_.warning, Qt::BDiagPattern));
        }

        const Clue& clue = picture.clues[line];
        const int count = std::max(static_cast<int>(clue.size()), 1);
        for (int back = 1; back <= count; ++back) {
            const int block = count - back;
            const QRect place =
                line.isRow ? QRect(strip.right() - back * layout_.slot.width(), strip.top(),
                                   layout_.slot.width(), strip.height())
                           : QRect(strip.left(), strip.bottom() - back * layout_.slot.height(),
                                   strip.width(), layout_.slot.height());
            if (block > 0 && isLastInSight(place, line)) {
                paintEllipsis(place, isSolidRed);
                break;
            }
            const bool isFinished = facts && *facts && (*facts)->finishedBlocks[block];
            const Numeral numeral =
                numeralOf(clue.empty() ? Block(0) : clue[block], line, isFinished, isSolidRed);
            stamps_.stamp(painter_, place, numeral.key(),
                          std::bind_front(&Numeral::draw, &numeral));
            if (picture.hint && picture.hint->line == line && picture.hint->step.block == block) {
                painter_.setBrush(Qt::NoBrush);
                painter_.setPen(QPen(theme_.text, 2));
                painter_.drawRect(place.adjusted(1, 1, -1, -1));
            }
        }
        // Coloured numbers may hide all of the strip.
        if (isWrong && !isSolidRed) {
            painter_.setBrush(Qt::NoBrush);
            for (const QPen& pen :
                 {QPen(theme_.panel, 3), QPen(theme_.text, 3, Qt::DotLine, Qt::FlatCap)}) {
                painter_.setPen(pen);
                painter_.drawRect(strip.adjusted(1, 1, -2, -2));
            }
        }
    }

    bool isLastInSight(const QRect& place, Line line) const {
        return line.isRow ? place.left() - place.width() < frame_.visible.left()
                          : place.top() - place.height() < frame_.visible.top();
    }

    /// For the numbers that have scrolled away, with the cells that they are about.
    void paintEllipsis(const QRect& place, bool isWrong) {
        for (int dot = -1; dot <= 1; ++dot) {
            painter_.fillRect(QRect(place.center() + QPoint(4 * dot, 0), QSize(2, 2)),
                              isWrong ? theme_.panel : theme_.text);
        }
    }

    QPainter& painter_;
    const PuzzleFrame& frame_;
    const PuzzleLayout& layout_;
    Stamps& stamps_;
    Theme theme_;
    QColor backdrop_;
    QPoint corner_;
};

} // namespace

void paintClues(QPainter& painter, const PuzzleFrame& frame, Stamps& stamps) {
    CluePainter(painter, frame, stamps).paint();
}

} // namespace flipside
