#pragma once

#include "model/strategies/player_spec.h"
#include "view/shell/banner.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace flipside {

/// Asks how to run one outside engine, and shows how a test of it went.
class EngineDialog : public QDialog {
    Q_OBJECT

public:
    /// An engine without a command is a new one.
    EngineDialog(const EngineCommand& engine, QWidget* parent);

    EngineCommand engine() const;
    /// Says how the test went.
    Banner& banner() { return *banner_; }

signals:
    void testWanted();
    /// What a test has found no longer holds.
    void edited();

private:
    void addCommandRow();
    void addLimitRows(const EngineCommand& engine);
    QLayout* testRow();
    void browse();
    void followFields();

    QFormLayout* form_ = new QFormLayout;
    QLineEdit* command_ = new QLineEdit(this);
    QPushButton* browse_ = new QPushButton(this);
    QLineEdit* name_ = new QLineEdit(this);
    QComboBox* protocol_ = new QComboBox(this);
    QSpinBox* seconds_ = new QSpinBox(this);
    QSpinBox* depth_ = new QSpinBox(this);
    QSpinBox* patience_ = new QSpinBox(this);
    QPushButton* test_ = new QPushButton(this);
    Banner* banner_ = new Banner(this);
    QPushButton* save_ = nullptr;
};

} // namespace flipside
