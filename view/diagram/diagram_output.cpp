#include "view/diagram/diagram_output.h"

#include "view/board/look.h"
#include "view/diagram/diagram_sheet.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace flipside {
namespace {

/// On paper every sheet is about six inches wide.
constexpr int sheetUnitsPerInch = 150;

} // namespace

QByteArray diagramAsPng(const DiagramSheet& sheet) {
    constexpr int pixelsPerUnit = 2;
    constexpr qreal inchesPerMetre = 39.37;
    QImage image((sheet.size() * pixelsPerUnit).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    sheet.paint(painter, image.rect());
    painter.end();
    image.setDotsPerMeterX(qRound(pixelsPerUnit * sheetUnitsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray diagramAsSvg(const DiagramSheet& sheet) {
    QBuffer buffer;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&buffer);
    // Qt 6.4 does not escape a title, so it must hold no name from a file.
    drawing.setTitle(sheet.look->title());
    drawing.setDescription({});
    drawing.setSize(sheet.size().toSize());
    drawing.setViewBox(QRectF({}, sheet.size()));
    QPainter painter(&drawing);
    sheet.paint(painter, drawing.viewBoxF());
    painter.end();
    // Qt's name for the system's font means nothing to a browser, which would fall back on Times.
    const auto attribute = [](const QString& family) {
        return QString(R"(font-family="%1")").arg(family).toUtf8();
    };
    return buffer.buffer().replace(
        attribute(QFont().family()),
        attribute(QFontInfo(QFont()).family().toHtmlEscaped() + ", sans-serif"));
}

QByteArray diagramAsPdf(const DiagramSheet& sheet) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(sheet.look->title());
    writer.setCreator("Flipside");
    writer.setPageSize(
        QPageSize(sheet.size() / sheetUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    printDiagram(sheet, writer);
    return buffer.data();
}

bool printDiagram(const DiagramSheet& sheet, QPagedPaintDevice& printer) {
    QPainter painter;
    if (!painter.begin(&printer)) {
        return false;
    }
    const qreal height = sheet.size().height() / sheetUnitsPerInch * printer.logicalDpiY();
    sheet.paint(painter, QRectF(0, 0, printer.width(), std::min<qreal>(height, printer.height())));
    return painter.end();
}

} // namespace flipside
