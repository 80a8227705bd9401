#include "view/library/preparation/weak_spot_list.h"

#include "view/library/preparation/preparation_texts.h"

namespace flipside {

WeakSpotList::WeakSpotList(QWidget* parent)
    : LineList({tr("Frequent errors"), tr("Played"), tr("Costs"), tr("Better")}, parent) {
    setAccessibleName(tr("Where they often go wrong"));
    setRootIsDecorated(false);
    fitColumn(Played, tr("%L1 of %L2").arg(88).arg(88));
    fitColumn(Cost, PreparationTexts::discs(20 * onePiece));
    fitColumn(Better, "g8");
}

void WeakSpotList::forgetSpots() {
    clear();
    spots_.clear();
}

void WeakSpotList::addSpot(const WeakSpot& spot, const QString& player) {
    auto* row = new QTreeWidgetItem;
    fill(*row, spot.line, spot.line.name,
         {tr("%L1 of %L2").arg(spot.line.tally.games).arg(spot.line.outOf),
          PreparationTexts::discs(spot.appraisal.loss()),
          PreparationTexts::move(spot.appraisal.best().move())});
    row->setData(Moves, Qt::AccessibleDescriptionRole, PreparationTexts::about(spot, player));
    insertTopLevelItem(insertByWeight(spots_, spot), row);
}

const WeakSpot* WeakSpotList::chosen() const {
    const QList<QTreeWidgetItem*> rows = selectedItems();
    return rows.empty() ? nullptr : &spots_[indexOfTopLevelItem(rows.front())];
}

} // namespace flipside
