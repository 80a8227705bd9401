#include "view/library/faults_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace flipside {

FaultsDialog::FaultsDialog(const std::vector<Fault>& faults, int unlisted, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Not Imported"));
    auto* list = new QListWidget(this);
    list->setAccessibleName(windowTitle());
    list->setWordWrap(true);
    list->setSpacing(3);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Fault& fault : faults) {
        (new QListWidgetItem(fault.message, list))->setData(Qt::UserRole, fault.hasLegalPart);
    }
    if (unlisted > 0) {
        list->addItem(tr("And %Ln more.", nullptr, unlisted));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* open = buttons->addButton(tr("Open Legal Part"), QDialogButtonBox::AcceptRole);
    connect(list, &QListWidget::currentItemChanged, open, [open](const QListWidgetItem* item) {
        open->setEnabled(item && item->data(Qt::UserRole).toBool());
    });
    connect(list, &QListWidget::itemDoubleClicked, open, &QPushButton::click);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, list] {
        accept();
        emit legalPartChosen(list->currentRow());
    });
    list->setCurrentRow(0);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list);
    column->addWidget(buttons);
    resize(640, 380);
}

} // namespace flipside
