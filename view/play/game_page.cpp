#include "view/play/game_page.h"

#include <algorithm>

namespace flipside {
namespace {

constexpr int pageGap = 10;

}

GamePage::GamePage(QWidget* parent) : QWidget(parent) {
    setFocusProxy(board_);
    auto* panels = new QVBoxLayout(study_);
    panels->setContentsMargins({});
    panels->setSpacing(pageGap);
    // The page alone decides how much room the panels get.
    panels->setSizeConstraint(QLayout::SetNoConstraint);
    opening_->setAlignment(Qt::AlignCenter);
    opening_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    opening_->hide();
    movesPanel_->layout()->addWidget(opening_);
    connect(&boardScene(), &QGraphicsScene::sceneRectChanged, this, &GamePage::arrange);
    // Queued, because the banner may ask for room while it is being placed.
    connect(banner_, &Banner::sizeHintChanged, this, &GamePage::arrange, Qt::QueuedConnection);
}

void GamePage::showComment(const QString& text) {
    // A text editor is slow to make, and most games have no comments.
    if (!comment_ && !text.isEmpty()) {
        comment_ = new QPlainTextEdit(movesPanel_);
        comment_->setAccessibleName(tr("Comment"));
        comment_->setReadOnly(true);
        comment_->setFocusPolicy(Qt::TabFocus);
        comment_->setMaximumHeight(6 * fontMetrics().height());
        comment_->setMinimumHeight(3 * fontMetrics().height());
        setTabOrder(moves_, comment_);
        comment_->hide();
        movesPanel_->layout()->addWidget(comment_);
    }
    if (comment_) {
        comment_->setPlainText(text);
        if (comment_->isHidden() != text.isEmpty()) {
            comment_->setHidden(text.isEmpty());
            arrange();
        }
    }
}

void GamePage::showOpening(const QString& name) {
    opening_->setText(name.isEmpty() ? name : tr("Opening: %1").arg(name));
    opening_->setVisible(!name.isEmpty());
}

void GamePage::setPanelShown(QWidget* panel, bool isShown) {
    if (panel->parentWidget() != study_) {
        study_->layout()->addWidget(panel);
        orderTabs();
    }
    if (!isShown && panel->isAncestorOf(focusWidget())) {
        setFocus();
    }
    panel->setVisible(isShown);
    arrange();
}

void GamePage::replaceMoves(QWidget* panel) {
    QWidget* wanted = panel ? panel : moves_;
    if (wanted != inPlaceOfMoves_) {
        delete movesPanel_->layout()->replaceWidget(inPlaceOfMoves_, wanted);
        std::exchange(inPlaceOfMoves_, wanted)->hide();
        wanted->show();
    }
}

void GamePage::orderTabs() {
    QWidget* previous = board_;
    for (QWidget* control : study_->findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && !control->focusProxy()) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
    banner_->follow(board_);
}

int GamePage::studyHeight() const {
    return study_->layout()->isEmpty() ? 0 : study_->layout()->sizeHint().height();
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GamePage::arrange() {
    const QRect room = rect().adjusted(pageGap, pageGap, -pageGap, -pageGap);
    const int line = fontMetrics().height();
    const int banner = banner_->sizeHint().height() + pageGap;
    const int panelWidth =
        std::min(std::clamp(room.width() * 3 / 10, 16 * line, 21 * line), room.width() * 9 / 20);
    const int stackedExtras = cards_.black->sizeHint().height() +
                              std::clamp(studyHeight(), 5 * line, 15 * line) + 2 * pageGap;
    study_->setVisible(studyHeight() > 0);

    const QSize beside = board_->sizeWithin(room.size() - QSize(panelWidth + pageGap, banner));
    const QSize stacked = board_->sizeWithin(room.size() - QSize(0, stackedExtras + banner));
    if (beside.width() >= stacked.width()) {
        arrangeSideBySide(room, beside, panelWidth);
    } else {
        arrangeStacked(room, stacked);
    }
}

void GamePage::arrangeSideBySide(const QRect& room, const QSize& board, int panelWidth) {
    const int bannerHeight = banner_->sizeHint().height();
    if (studyHeight() == 0 || board.width() + 2 * (pageGap + panelWidth) > room.width()) {
        const int widest = (studyHeight() == 0 ? 23 : 30) * fontMetrics().height();
        panelWidth = std::min(room.width() - board.width() - pageGap, widest);
    }
    const int column = pageGap + panelWidth;
    const bool hasStudyColumn = studyHeight() > 0 && board.width() + 2 * column <= room.width();
    const bool sharesColumn = studyHeight() > 0 && !hasStudyColumn;
    QRect whole(0, 0, board.width() + (hasStudyColumn ? 2 : 1) * column,
                sharesColumn ? room.height() : bannerHeight + pageGap + board.height());
    whole.setHeight(std::clamp(whole.height(), std::min(room.height(), 400), room.height()));
    whole.moveCenter(room.center());

    banner_->setGeometry(whole.left(), whole.top(), whole.width(), bannerHeight);
    int top = whole.top() + bannerHeight + pageGap;
    board_->setGeometry(QRect(QPoint(whole.left(), top), board));
    const int left = whole.left() + board.width() + pageGap;
    if (hasStudyColumn) {
        study_->setGeometry(left + column, top, panelWidth,
                            std::min(studyHeight() * 3 / 2, whole.bottom() + 1 - top));
    }
    arrangeColumn({left, top, panelWidth, whole.bottom() + 1 - top}, sharesColumn);
}

void GamePage::arrangeColumn(QRect column, bool holdsStudy) {
    const int forMoves = (comment_ && !comment_->isHidden() ? 10 : 7) * fontMetrics().height();
    const int card =
        (holdsStudy ? cards_.black->minimumSizeHint() : cards_.black->sizeHint()).height();
    const bool fitsTwoCards = column.width() >= 19 * fontMetrics().height();
    const bool isTight = holdsStudy && fitsTwoCards &&
                         2 * card + studyHeight() + forMoves + 3 * pageGap > column.height();
    QRect place(column.topLeft(),
                QSize(isTight ? (column.width() - pageGap) / 2 : column.width(), card));
    cards_.black->setGeometry(place);
    place.moveTopRight(column.topRight() + QPoint(0, isTight ? 0 : card + pageGap));
    cards_.white->setGeometry(place);
    column.setTop(place.bottom() + 1 + pageGap);
    if (holdsStudy) {
        const int spare = column.height() - pageGap - forMoves;
        study_->setGeometry(
            column.left(), column.top(), column.width(),
            std::max(std::min(studyHeight(), spare), study_->layout()->minimumSize().height()));
        column.setTop(column.top() + study_->height() + pageGap);
    }
    column.setHeight(std::max(column.height(), 0));
    movesPanel_->setGeometry(column);
}

void GamePage::arrangeStacked(const QRect& room, const QSize& board) {
    const int width = std::min(room.width(), std::max(board.width(), 32 * fontMetrics().height()));
    const int left = room.left() + (room.width() - width) / 2;
    const QSize card((width - pageGap) / 2, cards_.black->sizeHint().height());
    cards_.black->setGeometry(QRect(QPoint(left, room.top()), card));
    cards_.white->setGeometry(QRect(QPoint(left + width - card.width(), room.top()), card));

    const auto below = [](const QWidget* widget) {
        return widget->y() + widget->height() + pageGap;
    };
    banner_->setGeometry(left, below(cards_.black), width, banner_->sizeHint().height());
    board_->setGeometry(QRect(QPoint(left + (width - board.width()) / 2, below(banner_)), board));
    QRect foot(left, below(board_), width, room.bottom() + 1 - below(board_));
    if (studyHeight() > 0) {
        study_->setGeometry(left, foot.top(), card.width(),
                            std::min(studyHeight() * 3 / 2, foot.height()));
        foot.setLeft(cards_.white->x());
    }
    movesPanel_->setGeometry(foot);
}

} // namespace flipside
