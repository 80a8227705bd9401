#include "view/training/openings/opening_panel.h"

#include <QGridLayout>

namespace flipside {

OpeningPanel::OpeningPanel(BookTree::Source source, QWidget* parent)
    : QWidget(parent), tree_(new BookTree(std::move(source), this)) {
    colours_->addItems({tr("As Black"), tr("As White")});
    names_->addItem(tr("By name…"));
    for (const auto& [box, name] : {std::pair{colours_, tr("The colour of your repertoire")},
                                    {names_, tr("Go to a named opening")},
                                    {collections_, tr("The collection whose games are counted")},
                                    {levels_, tr("The level to play from here")}}) {
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 2, 2, 2);
    grid->addWidget(colours_, 0, 0);
    grid->addWidget(names_, 0, 1);
    grid->addWidget(tree_, 1, 0, 1, 2);
    grid->addWidget(collections_, 2, 0);
    grid->addWidget(levels_, 2, 1);
    grid->setRowStretch(1, 1);
    setTabOrder(names_, tree_);
    setTabOrder(tree_, collections_);
    setTabOrder(collections_, levels_);
}

} // namespace flipside
