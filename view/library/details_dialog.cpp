#include "view/library/details_dialog.h"

#include "model/library/game_summary.h"
#include "model/records/notation.h"
#include "model/records/tags.h"
#include "view/common/figures.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>

namespace flipside {
namespace {

std::string editedText(const QString& shown, std::string_view before) {
    return shown == Figures::line(before) ? std::string(before) : shown.simplified().toStdString();
}

} // namespace

DetailsDialog::DetailsDialog(GameInfo info, const PerSide<QString>& sideNames, QWidget* parent)
    : QDialog(parent), info_(std::move(info)) {
    setWindowTitle(tr("Details of the Game"));
    auto* form = new QFormLayout(this);
    const auto add = [&](const QString& label, QLineEdit* field, std::string_view text) {
        field->setText(Figures::line(text));
        field->setCursorPosition(0);
        form->addRow(label, field);
    };
    for (const Side side : bothSides) {
        add(sideNames[side], players_[side], info_.players[side]);
    }
    add(tr("Event"), event_, info_.event);
    add(tr("Date"), date_, info_.date);
    add(tr("Tags"), labels_, tagValue(info_.tags, labelsTag));
    date_->setPlaceholderText(tr("such as 2026-01-31"));
    labels_->setPlaceholderText(tr("your own words to search for"));
    form->addRow(tags_);
    fillTags();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    resize(27 * fontMetrics().height(), sizeHint().height());
}

void DetailsDialog::fillTags() {
    tags_->setAccessibleName(tr("What else the record says"));
    tags_->setTabKeyNavigation(false);
    tags_->horizontalHeader()->hide();
    tags_->horizontalHeader()->setStretchLastSection(true);
    tags_->verticalHeader()->setMaximumWidth(10 * fontMetrics().height());
    tags_->setMaximumHeight(9 * fontMetrics().height());
    int shown = 0;
    tags_->setRowCount(static_cast<int>(info_.tags.size()));
    for (int row = 0; const Tag& tag : info_.tags) {
        tags_->setVerticalHeaderItem(row, new QTableWidgetItem(Figures::line(tag.name)));
        tags_->setItem(row, 0, new QTableWidgetItem(Figures::line(tag.value)));
        tags_->setRowHidden(row++, tag.name == labelsTag);
        shown += tag.name == labelsTag ? 0 : 1;
    }
    tags_->setVisible(shown > 0);
}

GameInfo DetailsDialog::info() const {
    GameInfo info = info_;
    for (const Side side : bothSides) {
        info.players[side] = editedText(players_[side]->text(), info.players[side]);
    }
    info.event = editedText(event_->text(), info.event);
    if (const std::string date = editedText(date_->text(), info.date); date != info.date) {
        info.date = readDate(date);
    }
    for (int row = 0; Tag & tag : info.tags) {
        tag.value = editedText(tags_->item(row++, 0)->text(), tag.value);
    }
    std::erase_if(info.tags,
                  [](const Tag& tag) { return tag.name == labelsTag || tag.value.empty(); });
    if (const std::string labels = editedText(labels_->text(), tagValue(info_.tags, labelsTag));
        !labels.empty()) {
        addTag(info.tags, labelsTag, labels);
    }
    return info;
}

} // namespace flipside
