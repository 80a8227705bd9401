#pragma once

#include "view/board/look.h"

#include <QDialog>

namespace flipside {

/// A game's rules, with diagrams drawn by the real board.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const Game& game, QWidget* parent);
};

} // namespace flipside
