#pragma once

#include "view/diagram/diagram_sheet.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QRadioButton;

namespace flipside {

struct DiagramOptions {
    /// Otherwise the position on the board.
    bool isOfGame = true;
    /// For a position; a game always has them.
    bool hasNumbers = false;
    bool hasNames = true;
    bool isBlackAndWhite = false;
};

/// Shows the diagram that its options give, and leads to Print or Export.
class DiagramDialog : public QDialog {
    Q_OBJECT

public:
    using SheetMaker = std::function<DiagramSheet(const DiagramOptions&)>;

    /// Without moves there is only a position to show.
    DiagramDialog(SheetMaker makeSheet, const DiagramOptions& options, bool hasMoves,
                  QWidget* parent);

    DiagramOptions options() const;
    const DiagramSheet& sheet() const { return sheet_; }

signals:
    /// The dialog has closed by then.
    void printChosen();
    void exportChosen();

private:
    QLayout* makeChoices();
    QWidget* makeButtons();
    void showSheet();
    QString describeSheet() const;

    SheetMaker makeSheet_;
    DiagramSheet sheet_;
    /// What the player chose for a position, which the box does not show for a game.
    bool hasNumbers_;
    QWidget* preview_;
    QRadioButton* game_;
    QRadioButton* position_;
    QCheckBox* numbers_;
    QCheckBox* names_;
    QCheckBox* blackAndWhite_;
};

} // namespace flipside
