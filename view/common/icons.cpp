#include "view/common/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace flipside {
namespace {

/// Draws an SVG when it is first shown, at the size asked for, with no need of Qt's icon plugin.
class SvgEngine final : public QIconEngine {
public:
    SvgEngine(QString path, bool tinted) : path_(std::move(path)), tinted_(tinted) {}

    QIconEngine* clone() const override { return new SvgEngine(path_, tinted_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor tint = QApplication::palette().color(group, QPalette::WindowText);
        const int side = std::min(size.width(), size.height());
        const QString key = path_ + tint.name(QColor::HexArgb) + QString::number(side);
        QPixmap result;
        if (side > 0 && !QPixmapCache::find(key, &result)) {
            result = render(side, tint);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QPixmap render(int side, const QColor& tint) const {
        QPixmap result(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(path_).render(&painter);
        if (tinted_) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), tint);
        }
        return result;
    }

    QString path_;
    bool tinted_;
};

class PaintingEngine final : public QIconEngine {
public:
    explicit PaintingEngine(std::function<void(QPainter&, const QRect&)> draw)
        : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new PaintingEngine(draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/,
               QIcon::State /*state*/) override {
        QRect square({}, rect.size().boundedTo(rect.size().transposed()));
        square.moveCenter(rect.center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        draw_(*painter, square);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    std::function<void(QPainter&, const QRect&)> draw_;
};

} // namespace

QIcon symbolIcon(const QString& name) {
    return QIcon(new SvgEngine(":/icons/" + name + ".svg", true));
}

QIcon faceIcon(const QString& name) {
    return QIcon(new SvgEngine(":/faces/" + name + ".svg", false));
}

QIcon pictureIcon(const QString& name) {
    return QIcon(new SvgEngine(":/pictures/" + name + ".svg", false));
}

QIcon paintedIcon(std::function<void(QPainter&, const QRect&)> draw) {
    return QIcon(new PaintingEngine(std::move(draw)));
}

QIcon applicationIcon() {
    return QIcon(new SvgEngine(":/icons/flipside.svg", false));
}

} // namespace flipside
