#pragma once

#include <QDialog>

namespace flipside {

/// How picture puzzles work, with diagrams drawn by the real puzzle.
class PuzzleRulesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PuzzleRulesDialog(QWidget* parent);
};

} // namespace flipside
