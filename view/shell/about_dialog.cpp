#include "view/shell/about_dialog.h"

#include "view/common/icons.h"

namespace flipside {

AboutDialog::AboutDialog(QWidget* parent) : QMessageBox(parent) {
    setWindowTitle(tr("About Flipside"));
    setIconPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatio()));
    setTextFormat(Qt::PlainText);
    setText(tr("Flipside %1").arg(FLIPSIDE_VERSION));
    setInformativeText(tr("Reversi and its relatives, for beginners and club players.\n\n"
                          "Free software under the MIT licence. Runs on Qt %1.")
                           .arg(qVersion()));
    setStandardButtons(Close);
}

} // namespace flipside
