#pragma once

#include <QByteArray>

class QPagedPaintDevice;

namespace flipside {

struct DiagramSheet;

// These need no widget, and may run on any thread.
QByteArray diagramAsPng(const DiagramSheet& sheet);
QByteArray diagramAsSvg(const DiagramSheet& sheet);
/// One page of the diagram's own size, so that it can be placed in a document.
QByteArray diagramAsPdf(const DiagramSheet& sheet);

/// At the top of a page. False if the printer would not take it.
bool printDiagram(const DiagramSheet& sheet, QPagedPaintDevice& printer);

} // namespace flipside
