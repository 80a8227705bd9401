#pragma once

#include "view/board/look.h"

#include <QBoxLayout>
#include <QDialog>

namespace flipside {

/// A game's rules, with diagrams drawn by the real board.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const Game& game, QWidget* parent);

private:
    QLayout* diagramRow(const std::vector<Diagram>& diagrams) const;
    QWidget* boardFor(const Diagram& diagram) const;

    const Game& game_;
};

} // namespace flipside
