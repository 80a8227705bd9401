#pragma once

#include "view/diagram/diagram_dialog.h"

#include <QCoreApplication>

namespace flipside {

class Session;

/// Chooses what a diagram shows and says.
class DiagramContent {
    Q_DECLARE_TR_FUNCTIONS(DiagramContent)

public:
    /// The game is the line on the board, to its end.
    static DiagramSheet sheetOf(const Session& session, const DiagramOptions& options);

private:
    static void addNamesAndResult(DiagramSheet& sheet, const Session& session, NodeId shown);
    static QString positionCaption(const Session& session);
};

} // namespace flipside
