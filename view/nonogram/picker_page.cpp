#include "view/nonogram/picker_page.h"

#include "view/common/icons.h"
#include "view/common/panel.h"
#include "view/library/library_commands.h"
#include "view/nonogram/puzzle_commands.h"
#include "view/nonogram/puzzle_picture.h"

#include <QApplication>
#include <QFormLayout>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace flipside {
namespace {

constexpr int tileSide = 84;

void paintTile(const PuzzleTile& tile, QPainter& painter, const QRect& whole) {
    const Theme theme = Theme::of(QApplication::palette());
    const bool isSolved = tile.state == PuzzleTile::State::Solved;
    const QColor paper =
        isSolved ? blend(theme.panel, theme.accent, 0.12) : blend(theme.panel, theme.text, 0.05);
    paintPanel(painter, whole, paper, isSolved ? theme.accent : theme.panelEdge);
    if (tile.state == PuzzleTile::State::New) {
        painter.setFont(scaledFont(painter.font(), 2.8, QFont::Bold));
        painter.setPen(blend(theme.panel, theme.text, 0.3));
        painter.drawText(whole, Qt::AlignCenter, "?");
    } else {
        paintMiniature(painter, whole.adjusted(7, 7, -7, -7), tile.marks,
                       isSolved ? theme.accent : theme.mutedText, paper);
    }
}

/// Shares its width out among the tiles of a row, and lights a whole tile.
class TileList final : public QListWidget {
public:
    TileList() { setItemDelegate(new Delegate(*this)); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        // Room is always left for a scroll bar, or its coming and going would change the rows.
        const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
        const int perRow = std::max(room / (tileSide + fontMetrics().height() * 3 / 2), 1);
        setGridSize({room / perRow, tileSide + 3 * fontMetrics().height()});
        QListWidget::resizeEvent(event);
    }

private:
    class Delegate final : public QStyledItemDelegate {
    public:
        explicit Delegate(TileList& list) : QStyledItemDelegate(&list), list_(list) {}

        QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                       const QModelIndex& /*index*/) const override {
            return list_.gridSize() - QSize(4, 4);
        }

        void paint(QPainter* painter, const QStyleOptionViewItem& option,
                   const QModelIndex& index) const override {
            const Theme theme = Theme::of(option.palette);
            painter->save();
            // The current tile stays marked without the focus, as a question may be about it.
            const bool isCurrent = index == list_.currentIndex();
            if (isCurrent || option.state.testFlag(QStyle::State_MouseOver)) {
                const QColor edge = isCurrent ? theme.panelEdge : theme.panel;
                paintPanel(*painter, option.rect, blend(theme.panel, theme.accent, 0.08),
                           option.state & QStyle::State_HasFocus ? theme.accent : edge);
            }
            index.data(Qt::DecorationRole)
                .value<QIcon>()
                .paint(painter, QRect(option.rect.left(), option.rect.top() + 6,
                                      option.rect.width(), tileSide));
            QRect line(option.rect.left(), option.rect.top() + tileSide + 9, option.rect.width(),
                       option.fontMetrics.height());
            painter->setPen(theme.text);
            for (const QString& words : index.data().toString().split('\n')) {
                painter->drawText(
                    line, Qt::AlignCenter,
                    option.fontMetrics.elidedText(words, Qt::ElideRight, line.width()));
                painter->setPen(theme.mutedText);
                line.translate(0, line.height());
            }
            painter->restore();
        }

    private:
        TileList& list_;
    };
};

} // namespace

PickerPage::PickerPage(Commands& commands, QWidget* parent)
    : PickerPage(new TileList, commands, parent) {}

PickerPage::PickerPage(QListWidget* list, Commands& commands, QWidget* parent)
    : ToolPage(new Panel(list, nullptr), parent), list_(list) {
    focusOn(list_);
    list_->setAccessibleName(tr("Puzzles"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    list_->viewport()->setCursor(Qt::PointingHandCursor);
    connect(list_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit tileChosen(index.row()); });
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addAction(commands[PuzzleCommands::deletePuzzle]);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}) {
        new QShortcut(
            key, list_, this,
            [this] {
                if (list_->currentRow() >= 0) {
                    emit tileChosen(list_->currentRow());
                }
            },
            Qt::WidgetShortcut);
    }

    auto* form = new QFormLayout;
    form->addRow(tr("Width:"), columns_);
    form->addRow(tr("Height:"), rows_);
    for (QSpinBox* box : {columns_, rows_}) {
        box->setRange(2, maxPuzzleSize);
        box->setValue(15);
    }
    form->addRow(textButton(commands[PuzzleCommands::randomPuzzle]));
    form->addRow(textButton(commands[PuzzleCommands::newDrawing]));
    addSection(tr("Make a new one"), form);
    auto* files = new QVBoxLayout;
    files->addWidget(textButton(commands[LibraryCommands::open]));
    addSection(tr("From a .non file"), files);
}

QString PickerPage::textOf(const PuzzleTile& tile) {
    const QString size = tr("%1×%2").arg(tile.marks.columns()).arg(tile.marks.rows());
    const QString& title = tile.title;
    switch (tile.state) {
    case PuzzleTile::State::New:
        return size + '\n' + tr("New");
    case PuzzleTile::State::Begun:
        return size + '\n' + tr("Begun");
    case PuzzleTile::State::Solved:
        return (title.isEmpty() ? size : title) + '\n' + tr("Solved");
    case PuzzleTile::State::Drawing:
        return (title.isEmpty() ? size : title) + '\n' + tr("Your drawing");
    }
    Q_UNREACHABLE();
}

void PickerPage::showTiles(const std::vector<PuzzleTile>& tiles, int current) {
    list_->clear();
    for (const PuzzleTile& tile : tiles) {
        list_->addItem(
            new QListWidgetItem(paintedIcon(std::bind_front(paintTile, tile)), textOf(tile)));
    }
    list_->setCurrentRow(std::clamp(current, 0, list_->count() - 1), QItemSelectionModel::NoUpdate);
}

} // namespace flipside
