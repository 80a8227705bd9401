#include "view/common/prompt.h"

#include <QInputDialog>
#include <QLabel>

namespace flipside {

void prompt(QWidget& parent, const Prompt& asked,
            const std::function<void(const QString&)>& answer) {
    auto* dialog = new QInputDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(asked.title);
    dialog->setLabelText(asked.question);
    dialog->setOkButtonText(asked.verb);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, asked.takesLines);
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(asked.choices);
    dialog->setTextValue(asked.text);
    dialog->findChild<QLabel*>()->setWordWrap(true);
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog,
                     [answer, takesLines = asked.takesLines](const QString& text) {
                         if (takesLines || !text.trimmed().isEmpty()) {
                             answer(text.trimmed());
                         }
                     });
    dialog->open();
}

} // namespace flipside
