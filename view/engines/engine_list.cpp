#include "view/engines/engine_list.h"

#include "view/common/theme.h"

#include <QBoxLayout>

namespace flipside {

EngineList::EngineList(QWidget* parent) : QWidget(parent) {
    auto* heading = new QLabel(tr("Outside engines"), this);
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    invitation_->setText(tr("Add another Reversi program, such as Edax or GRhino, and it joins "
                            "your opponents."));
    invitation_->setWordWrap(true);
    constexpr int faceSize = 26;
    list_->setAccessibleName(heading->text());
    list_->setIconSize({faceSize, faceSize});
    list_->setFixedHeight(3 * std::max(faceSize + 4, fontMetrics().height()));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    add_->setText(tr("A&dd…"));
    edit_->setText(tr("&Edit…"));
    remove_->setText(tr("&Remove"));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add_, edit_, remove_}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(heading);
    column->addWidget(invitation_);
    column->addWidget(list_);
    column->addLayout(buttons);

    connect(add_, &QPushButton::clicked, this, &EngineList::addWanted);
    connect(edit_, &QPushButton::clicked, this, [this] { emit editWanted(selected()); });
    connect(list_, &QListWidget::itemDoubleClicked, edit_, &QPushButton::click);
    connect(remove_, &QPushButton::clicked, this, [this] { emit removeWanted(selected()); });
}

void EngineList::setEngines(const std::vector<Choice>& engines) {
    const int row = list_->currentRow();
    list_->clear();
    for (const Choice& engine : engines) {
        (new QListWidgetItem(engine.picture, engine.name, list_))
            ->setData(Qt::UserRole, engine.value);
    }
    list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
    invitation_->setVisible(engines.empty());
    for (QWidget* part : std::array<QWidget*, 3>{list_, edit_, remove_}) {
        part->setVisible(!engines.empty());
    }
}

void EngineList::select(const QVariant& engine) {
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->data(Qt::UserRole) == engine) {
            list_->setCurrentRow(row);
        }
    }
}

QVariant EngineList::selected() const {
    return list_->currentIndex().data(Qt::UserRole);
}

} // namespace flipside
