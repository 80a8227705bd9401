#include "view/library/collection_list.h"

#include "view/common/theme.h"
#include "view/common/widgets/drawing.h"

#include <QComboBox>
#include <QPainter>
#include <QStyledItemDelegate>

namespace flipside {
namespace {

class CollectionDelegate final : public QStyledItemDelegate {
public:
    explicit CollectionDelegate(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, (wraps(index) ? 3 : 2) * option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme theme = Theme::of(option.palette);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (isChosen) {
            paintPanel(*painter, option.rect.adjusted(0, 1, 0, -1),
                       blend(theme.panel, theme.accent, 0.16), theme.accent,
                       option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1);
        }
        const QRect place = option.rect.marginsRemoved(margins);
        const QFont font = scaledFont(option.font, 1, isChosen ? QFont::DemiBold : QFont::Normal);
        if (wraps(index)) {
            painter->setFont(font);
            painter->setPen(theme.text);
            painter->drawText(place, Qt::TextWordWrap, index.data().toString());
        } else {
            drawElided(*painter, place, Qt::AlignTop | Qt::TextSingleLine, index.data().toString(),
                       font, theme.text, Qt::ElideMiddle);
        }
        painter->setFont(scaledFont(option.font, 0.88));
        painter->setPen(theme.mutedText);
        painter->drawText(place, Qt::AlignBottom,
                          index.data(Qt::AccessibleDescriptionRole).toString());
        painter->restore();
    }

private:
    static constexpr QMargins margins{10, 7, 6, 6};

    /// Whether the name needs a second line, and is then whole.
    bool wraps(const QModelIndex& index) const {
        const QFontMetrics bold(scaledFont(list_->font(), 1, QFont::DemiBold));
        const QRect room = list_->viewport()->rect().marginsRemoved(margins);
        const QRect taken = bold.boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return taken.width() <= room.width() && qRound(1.0 * taken.height() / bold.height()) == 2;
    }

    const QListView* list_;
};

} // namespace

CollectionList::CollectionList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Collections"));
    setItemDelegate(new CollectionDelegate(this));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            emit chosen(collections_[row].id);
        }
    });
}

void CollectionList::showCollections(const std::vector<CollectionInfo>& collections, Namer nameOf,
                                     CollectionId chosen) {
    const QSignalBlocker quiet(this);
    if (std::exchange(collections_, collections) != collections) {
        clear();
        for (const CollectionInfo& collection : collections) {
            auto* item = new QListWidgetItem(nameOf(collection), this);
            item->setData(Qt::AccessibleDescriptionRole,
                          tr("%Ln games", nullptr, collection.games));
        }
    }
    setCurrentRow(static_cast<int>(std::ranges::find(collections, chosen, &CollectionInfo::id) -
                                   collections.begin()));
    if (box_) {
        box_->setCurrentIndex(currentRow());
    }
}

void CollectionList::mirrorIn(QComboBox& box) {
    box_ = &box;
    box.setAccessibleName(accessibleName());
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setModel(model());
    connect(&box, &QComboBox::activated, this, qOverload<int>(&QListWidget::setCurrentRow));
    connect(this, &QListWidget::currentRowChanged, &box, &QComboBox::setCurrentIndex);
}

} // namespace flipside
