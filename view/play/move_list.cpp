#include "view/play/move_list.h"

#include "view/common/icons.h"
#include "view/common/theme.h"
#include "view/common/widgets/painted_button.h"
#include "view/common/widgets/quiet_table.h"
#include "view/study/verdict_badge.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace flipside {
namespace {

/// Sets the current move on a rounded plate that matches the card of the side to move.
class MoveDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        // A row that would be sliced waits until it is scrolled to.
        const int height = static_cast<const QTableView*>(parent())->viewport()->height();
        if (option.rect.top() < 0 || option.rect.bottom() >= height) {
            return;
        }
        QStyleOptionViewItem plain = option;
        if (option.state & QStyle::State_Selected) {
            const Theme theme = Theme::of(option.palette);
            painter->save();
            painter->fillRect(option.rect, theme.panel);
            paintPanel(*painter, option.rect, blend(theme.panel, theme.accent, 0.16), theme.accent);
            painter->restore();
            plain.state &= ~QStyle::State_Selected;
            plain.font.setBold(true);
        }
        QStyledItemDelegate::paint(painter, plain, index);
        if (const auto* entry = static_cast<const MoveListModel*>(index.model())->entryAt(index);
            entry && (entry->verdict || entry->hasComment)) {
            paintMarks(*painter, option, *entry, index.data().toString());
        }
    }

private:
    /// After the move, as far as there is room: its verdict, a comment's sign, the better move.
    static void paintMarks(QPainter& painter, const QStyleOptionViewItem& option,
                           const MoveListModel::Entry& entry, const QString& text) {
        constexpr int gap = 3;
        const int side = option.fontMetrics.height();
        const int textWidth = std::max(option.fontMetrics.horizontalAdvance(text),
                                       option.fontMetrics.horizontalAdvance(" 000.  d8 "));
        QRect place(std::min(option.rect.left() + textWidth + 4 * gap, option.rect.right() - side),
                    option.rect.center().y() - side / 2 + 1, side, side);
        if (entry.verdict) {
            paintVerdict(painter, place, *entry.verdict);
            place.translate(side + gap, 0);
        }
        if (entry.hasComment && place.right() <= option.rect.right()) {
            symbolIcon("comment").paint(&painter, place);
            place.translate(side + gap, 0);
        }
        place.setRight(option.rect.right());
        const QString better = entry.better ? QString::fromStdString(nameOf(*entry.better)) : "";
        if (option.fontMetrics.horizontalAdvance(better) <= place.width()) {
            painter.save();
            painter.setPen(Theme::of(option.palette).accent);
            painter.drawText(place, Qt::AlignVCenter, better);
            painter.restore();
        }
    }
};

} // namespace

MoveList::MoveList(QWidget* parent) : QTableView(parent) {
    setModel(model_);
    setAccessibleName(tr("Moves"));
    makeQuiet(*this);
    setItemDelegate(new MoveDelegate(this));
    connect(this, &QTableView::clicked, this, &MoveList::choose);
}

void MoveList::read(const Session& session, const PerSide<QString>& sideNames) {
    model_->read(session, sideNames);
    onBoard_ = session.cursor();
    setCurrentIndex(model_->indexOf(onBoard_));
    if (currentIndex().isValid()) {
        scrollTo(currentIndex());
    } else {
        scrollToTop();
    }
}

void MoveList::choose(const QModelIndex& index) {
    if (const auto node = model_->nodeAt(index)) {
        emit nodeChosen(*node);
    }
}

void MoveList::keyPressEvent(QKeyEvent* event) {
    if (isChoosingKey(*event)) {
        choose(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

/// The arrow keys may have taken the mark to a move that was then not chosen.
void MoveList::focusOutEvent(QFocusEvent* event) {
    QTableView::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        clearSelection();
        setCurrentIndex(model_->indexOf(onBoard_));
    }
}

void MoveList::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (model_->nodeAt(index)) {
        choose(index);
        emit menuWanted(event->globalPos());
    }
}

/// A table would tell screen readers that it has the focus, and draw them away from the board.
void MoveList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    if (hasFocus()) {
        QTableView::currentChanged(current, previous);
    } else {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call)
        QAbstractItemView::currentChanged(current, previous);
    }
}

void MoveList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Theme::of(palette()).mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Moves will be listed here."));
    }
}

void MoveList::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitRows(*this);
    }
}

void MoveList::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    beginWithWholeRow();
}

void MoveList::updateGeometries() {
    QTableView::updateGeometries();
    beginWithWholeRow();
}

/// At its end a table lines its rows up with the bottom, and slices the first.
void MoveList::beginWithWholeRow() {
    verticalHeader()->setOffsetToSectionPosition(verticalScrollBar()->value());
    viewport()->update();
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace flipside
