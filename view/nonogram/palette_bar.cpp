#include "view/nonogram/palette_bar.h"

#include "view/common/accessibility.h"
#include "view/nonogram/grid/puzzle_inks.h"
#include "view/nonogram/puzzle_words.h"

#include <QGridLayout>
#include <QPainter>
#include <QRadioButton>
#include <QShortcut>

namespace flipside {

class PaletteBar::Swatch : public QRadioButton {
public:
    Swatch(const std::vector<Rgb>& colours, int colour) : colours_(colours), colour_(colour) {
        // Tab stops at the chosen one alone, and the arrows lead to the others.
        setFocusPolicy(Qt::NoFocus);
        connect(this, &Swatch::toggled, this,
                [this](bool isChosen) { setFocusPolicy(isChosen ? Qt::TabFocus : Qt::NoFocus); });
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override {
        return {fontMetrics().height() * 5 / 2, fontMetrics().height() * 11 / 4};
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        const QColor fill(colours_[colour_ - 1]);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus()) {
            painter.setPen(QPen(hasFocus() ? theme.accent : theme.text, 2.5));
            painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
        }
        const QRectF plate = QRectF(rect()).adjusted(5, 5, -5, -5);
        painter.setPen(blend(fill, theme.text, 0.35));
        painter.setBrush(fill);
        painter.drawRoundedRect(plate, 5, 5);
        painter.setPen(readableOn(fill));
        painter.setFont(scaledFont(font(), 1.1, QFont::DemiBold));
        painter.drawText(plate.adjusted(4, 4, 0, 0), Qt::AlignCenter, QChar(letterOf(colour_)));
        painter.setFont(scaledFont(font(), 0.8));
        painter.drawText(plate.adjusted(2, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                         QString::number(colour_));
    }

private:
    const std::vector<Rgb>& colours_;
    int colour_;
};

PaletteBar::PaletteBar(QWidget& page) {
    constexpr int perRow = 4;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int colour = 1; colour <= maxPuzzleColours; ++colour) {
        auto* button = new Swatch(colours_, colour);
        swatches_.addButton(button, colour);
        grid->addWidget(button, (colour - 1) / perRow, (colour - 1) % perRow);
        grid->setColumnStretch((colour - 1) % perRow, 1);
    }
    for (int digit = 0; digit <= 9; ++digit) {
        new QShortcut(
            Qt::Key_0 + digit, &page, this, [this, digit] { type(digit); },
            Qt::WidgetWithChildrenShortcut);
    }
    setColours(usualPalette(1));
}

void PaletteBar::setColours(const std::vector<Rgb>& colours) {
    if (std::exchange(colours_, colours) == colours) {
        return;
    }
    for (int colour = 1; colour <= maxPuzzleColours; ++colour) {
        swatch(colour).setVisible(colour <= std::ssize(colours));
        if (colour <= std::ssize(colours)) {
            swatch(colour).setAccessibleName(
                tr("Colour: %1, key %2").arg(PuzzleWords::colour(colours, colour)).arg(colour));
            swatch(colour).setToolTip(swatch(colour).accessibleName());
        }
    }
    choose(chosen() < 1 || chosen() > std::ssize(colours) ? 1 : chosen());
    update();
}

void PaletteBar::type(int digit) {
    constexpr int longestPause = 700;
    const bool followsOne = sinceOne_.isValid() && !sinceOne_.hasExpired(longestPause);
    const int colour = followsOne && 10 + digit <= std::ssize(colours_) ? 10 + digit : digit;
    if (colour == 1) {
        sinceOne_.start();
    } else {
        sinceOne_.invalidate();
    }
    if (colour >= 1 && colour <= std::ssize(colours_) && isVisible()) {
        choose(colour);
        sayAloud(*this, tr("Colour: %1").arg(PuzzleWords::colour(colours_, colour)));
    }
}

} // namespace flipside
