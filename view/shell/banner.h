#pragma once

#include "view/shell/commands.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <array>

namespace flipside {

struct Announcement {
    enum class Tone : std::uint8_t { Plain, Notice, Warning, Result, Loss };

    QString text;
    Tone tone = Tone::Plain;
    /// The first two become buttons.
    QList<Command> offers;
    /// Comes first for a screen reader: what others see on the board.
    QString unseen;
};

/// Says what is going on, and offers what to do about it, without covering or blocking anything.
class Banner : public QWidget {
    Q_OBJECT

public:
    using Tone = Announcement::Tone;

    explicit Banner(QWidget* parent = nullptr);

    void say(const Announcement& announcement, Commands& commands);

    /// Puts its buttons next in the order of the Tab key.
    void follow(QWidget* widget) {
        setTabOrder(widget, buttons_[0]);
        setTabOrder(buttons_[0], buttons_[1]);
    }

    QString text() const { return label_->text(); }
    Tone tone() const { return tone_; }
    /// Always room for two lines, so that the board stays put.
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitText();

    QLabel* label_ = new QLabel(this);
    std::array<QPushButton*, 2> buttons_{new QPushButton(this), new QPushButton(this)};
    QList<QAction*> offers_;
    Tone tone_ = Tone::Plain;
};

} // namespace flipside
