#pragma once

#include <QDialog>

namespace flipside {

/// Lists what an import could not take.
class FaultsDialog : public QDialog {
    Q_OBJECT

public:
    struct Fault {
        QString message;
        bool hasLegalPart = false;
    };

    FaultsDialog(const std::vector<Fault>& faults, int unlisted, QWidget* parent);

signals:
    void legalPartChosen(int fault);
};

} // namespace flipside
