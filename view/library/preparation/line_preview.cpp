#include "view/library/preparation/line_preview.h"

#include "model/games/reversi/reversi.h"
#include "view/board/board_view.h"
#include "view/library/preparation/preparation_texts.h"

namespace flipside {

LinePreview::LinePreview(QWidget* parent) : QWidget(parent), board_(new BoardView(this)) {
    board_->setFocusPolicy(Qt::NoFocus);
    board_->boardScene().setAnimated(false);
    caption_->setTextFormat(Qt::PlainText);
    caption_->setFont(scaledFont(font(), 0.9));
    caption_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    caption_->setWordWrap(true);
}

void LinePreview::showLine(const OpeningLine& line) {
    BoardPicture picture = line.before ? BoardPicture::after(*line.before, line.moves.back())
                                       : BoardPicture::of(*line.state);
    picture.lastChanges.clear();
    board_->boardScene().show(lookOf(reversi8()), picture);
    parts_ = {QString::fromUtf8(line.name), PreparationTexts::moves(line.moves)};
    parts_.removeAll(QString());
    arrange();
}

void LinePreview::showSpot(const WeakSpot& spot) {
    showLine(spot.line);
    board_->boardScene().study().change([&](StudyLayer::Marks& marks) {
        marks.verdict = spot.verdict;
        marks.line = spot.punishment();
        // One square cannot bear both marks.
        if (const Move better = spot.appraisal.best().move();
            std::ranges::count(marks.line, better) == 0) {
            marks.suggestion = better.square();
        }
    });
    parts_ << tr("The numbers show your answer, and the best play after it.");
    arrange();
}

void LinePreview::arrange() {
    constexpr int gap = 4;
    const int side =
        std::max(std::min(width(), height() - gap - caption_->fontMetrics().height()), 1);
    board_->setGeometry((width() - side) / 2, 0, side, side);
    caption_->setGeometry(rect().adjusted(0, side + gap, 0, 0));
    // Whole parts go, since half a line of moves would mislead.
    QStringList shown = parts_;
    caption_->setText(shown.join('\n'));
    while (!shown.empty() && caption_->heightForWidth(width()) > caption_->height()) {
        shown.removeLast();
        caption_->setText(shown.join('\n'));
    }
}

} // namespace flipside
