#include "view/common/confirm.h"

#include <QMessageBox>
#include <QPushButton>

namespace flipside {

void confirm(QWidget& parent, const QString& question, const QString& verb,
             const std::function<void()>& proceed) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, {}, question, QMessageBox::Cancel, &parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QObject::connect(box->addButton(verb, QMessageBox::DestructiveRole), &QPushButton::clicked,
                     &parent, proceed);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

} // namespace flipside
