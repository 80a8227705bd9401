#include "view/board/board_image.h"

#include "view/board/board_scene.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace flipside {
namespace {

/// A board in light colours, whatever the window's are.
class PrintedBoard {
public:
    PrintedBoard(const Look& look, const BoardPicture& picture, bool isTurned) {
        scene_.setTurned(isTurned);
        scene_.setPalette(lightPalette());
        scene_.show(look, picture);
    }

    QSize size() const {
        return scene_.sceneRect().size().scaled(1e4, 880, Qt::KeepAspectRatio).toSize();
    }

    void paintOn(QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        scene_.render(&painter, QRectF({}, size()));
    }

private:
    BoardScene scene_;
};

} // namespace

QByteArray boardAsPng(const Look& look, const BoardPicture& picture, bool isTurned) {
    PrintedBoard board(look, picture, isTurned);
    QImage image(board.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    board.paintOn(image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray boardAsSvg(const Look& look, const BoardPicture& picture, bool isTurned) {
    PrintedBoard board(look, picture, isTurned);
    QBuffer buffer;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&buffer);
    drawing.setTitle(look.title());
    drawing.setSize(board.size());
    drawing.setViewBox(QRect({}, board.size()));
    board.paintOn(drawing);
    return buffer.data();
}

} // namespace flipside
