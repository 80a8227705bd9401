#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <array>

namespace flipside {

/// Says what is going on, and offers what to do about it, without covering or blocking anything.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Notice, Warning, Result };

    explicit Banner(QWidget* parent = nullptr);

    /// The first two offers become buttons.
    void say(const QString& text, Tone tone = Tone::Plain, const QList<QAction*>& offers = {});

    QString text() const { return label_->text(); }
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
