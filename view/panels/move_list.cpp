#include "view/panels/move_list.h"

#include "view/board/look.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace flipside {

namespace {

class QuietHeader final : public QHeaderView {
public:
    explicit QuietHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setSectionResizeMode(Stretch);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme theme = Theme::of(palette());
        painter->fillRect(rect, theme.panel);
        painter->fillRect(rect.left(), rect.bottom() - 2, rect.width(), 1, theme.panelEdge);
        painter->setFont(scaledFont(font(), 1, QFont::DemiBold));
        painter->setPen(theme.mutedText);
        painter->drawText(rect.adjusted(12, 0, 0, -4), Qt::AlignVCenter,
                          model()->headerData(section, orientation()).toString());
    }
};

/// Sets the current move on a rounded plate that matches the card of the side to move.
class MoveDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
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
    }
};

} // namespace

void MoveListModel::read(const Session& session, const PerSide<QString>& sideNames) {
    const GameTree& tree = session.tree();
    beginResetModel();
    sideNames_ = sideNames;
    rows_.clear();
    std::size_t lineRow = 0;
    bool isAhead = session.cursor() == GameTree::root;
    for (const NodeId id : tree.lineTo(tree.endOfLine(session.cursor()))) {
        const GameTree::Node& node = tree[id];
        if (rows_.empty() || node.mover == Side::Black) {
            lineRow = rows_.size();
            rows_.emplace_back();
        }
        rows_[lineRow][node.mover] =
            Entry{id,
                  node.move,
                  node.moveNumber,
                  false,
                  isAhead,
                  lookOf(session.game()).noteOn(tree[*node.parent].state->board(), node.move)};
        std::size_t row = lineRow;
        for (const NodeId sibling : tree[*node.parent].children) {
            if (sibling == id) {
                continue;
            }
            rows_.resize(std::max(rows_.size(), ++row + 1));
            rows_[row][node.mover] = Entry{sibling, tree[sibling].move, node.moveNumber, true};
        }
        isAhead = isAhead || id == session.cursor();
    }
    endResetModel();
}

const std::optional<MoveListModel::Entry>& MoveListModel::entryAt(const QModelIndex& index) const {
    return rows_[index.row()][bothSides[index.column()]];
}

std::optional<NodeId> MoveListModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() && entryAt(index) ? std::optional(entryAt(index)->node) : std::nullopt;
}

QModelIndex MoveListModel::indexOf(NodeId node) const {
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (nodeAt(index(row, column)) == node) {
                return index(row, column);
            }
        }
    }
    return {};
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int MoveListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(bothSides.size());
}

QString MoveListModel::textOf(const Entry& entry) {
    // A figure space is as wide as a digit, and lines the squares up.
    constexpr QChar digitSpace(0x2007);
    const QString blank(5, digitSpace);
    if (entry.move.isPass()) {
        return blank + tr("pass");
    }
    const QString square = QString::fromStdString(nameOf(entry.move));
    if (entry.isVariation) {
        return blank + tr("or %1").arg(square);
    }
    return QString(" %1.  %2 %3")
        .arg(QString::number(entry.number).rightJustified(3, digitSpace), square, entry.note);
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    if (!nodeAt(index)) {
        return {};
    }
    const Entry& entry = *entryAt(index);
    const Theme theme = Theme::of(QApplication::palette());
    if (role == Qt::DisplayRole) {
        return textOf(entry);
    }
    if (role == Qt::ForegroundRole && entry.isVariation) {
        return theme.accent;
    }
    if (role == Qt::ForegroundRole && entry.isAhead) {
        return blend(theme.text, theme.panel, 0.5);
    }
    if (role == Qt::ToolTipRole && entry.isVariation) {
        return tr("Another move that was tried here. Click to see its line.");
    }
    if (role == Qt::FontRole && (entry.isVariation || entry.move.isPass())) {
        QFont font;
        font.setItalic(true);
        return font;
    }
    return {};
}

QVariant MoveListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? sideNames_[bothSides[section]]
                                                                    : QVariant();
}

Qt::ItemFlags MoveListModel::flags(const QModelIndex& index) const {
    return nodeAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

MoveList::MoveList(QWidget* parent) : QTableView(parent) {
    setModel(model_);
    setAccessibleName(tr("Moves"));
    // A click leaves the keyboard with the board.
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setItemDelegate(new MoveDelegate(this));
    setHorizontalHeader(new QuietHeader(this));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    verticalHeader()->hide();
    connect(this, &QTableView::clicked, this, &MoveList::choose);
}

void MoveList::read(const Session& session, const PerSide<QString>& sideNames) {
    model_->read(session, sideNames);
    setCurrentIndex(model_->indexOf(session.cursor()));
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
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        event->key() == Qt::Key_Space) {
        choose(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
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

void MoveList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace flipside
