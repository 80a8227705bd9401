#pragma once

#include <QMessageBox>

namespace flipside {

class AboutDialog : public QMessageBox {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace flipside
