#include "view/shell/preferences_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace flipside {

PreferencesDialog::PreferencesDialog(QWidget* parent)
    : QDialog(parent), close_(new QPushButton(tr("Close"), this)) {
    setWindowTitle(tr("Preferences"));
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(10);
    column_->setContentsMargins(20, 18, 20, 16);
    column_->setSpacing(16);
    column_->setSizeConstraint(QLayout::SetFixedSize);
    column_->addLayout(form_);
    column_->addWidget(close_, 0, Qt::AlignRight);
    connect(close_, &QPushButton::clicked, this, &QDialog::accept);
}

void PreferencesDialog::follow(QWidget* field) {
    setTabOrder(field, close_);
    if (form_->rowCount() == 1) {
        field->setFocus();
    }
}

void PreferencesDialog::addChoice(const QString& label, const QStringList& names, int current,
                                  const std::function<void(int)>& chosen) {
    auto* box = new QComboBox(this);
    box->addItems(names);
    box->setCurrentIndex(current);
    box->setMinimumContentsLength(18);
    connect(box, &QComboBox::currentIndexChanged, this, chosen);
    form_->addRow(label, box);
    follow(box);
}

void PreferencesDialog::addSwitch(const QString& label, bool isOn,
                                  const std::function<void(bool)>& switched) {
    auto* box = new QCheckBox(label, this);
    box->setChecked(isOn);
    connect(box, &QCheckBox::toggled, this, switched);
    form_->addRow(QString(), box);
    follow(box);
}

void PreferencesDialog::addSection(QWidget* section, QWidget* lastField) {
    column_->insertWidget(column_->indexOf(close_), section);
    setTabOrder(lastField, close_);
}

} // namespace flipside
