#pragma once

#include "view/diagram/diagram_dialog.h"

#include <QCoreApplication>

namespace flipside {

class Session;

/// Chooses what a diagram shows and says.
class DiagramContent {
    Q_DECLARE_TR_FUNCTIONS(DiagramContent)

public:
    /// Of the line on the board. Moves that were taken back before a forfeit are no part of it.
    static NodeId endOfGame(const Session& session);
    static DiagramSheet sheetOf(const Session& session, const DiagramOptions& options);

private:
    static void addNamesAndResult(DiagramSheet& sheet, const Session& session, NodeId shown);
    static QString positionCaption(const Session& session);
};

} // namespace flipside
