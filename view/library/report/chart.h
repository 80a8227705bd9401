#pragma once

#include "model/games/idea.h"

#include <QAbstractButton>

class QBoxLayout;
class QLabel;

namespace flipside {

struct Theme;

/// Figures under a heading. Each is a button, which is how a screen reader finds it. The chart is
/// one stop for Tab, and the arrow keys move within it. The buttons last as long as the chart, so
/// new figures take neither the focus nor the order of the Tab key away.
class Chart : public QWidget {
    Q_OBJECT

public:
    struct Mark {
        enum class Tone : std::uint8_t { Neutral, Good, Bad };

        /// The focus follows it, when the order changes.
        QString key;
        QString label;
        QString value;
        QString detail;
        /// All three, as one line.
        QString spoken;
        /// What choosing it does. It holds no text from a file.
        QString hint;
        /// From 0 to 1.
        double share = 0;
        Tone tone = Tone::Neutral;
        /// It rests on too little, and is drawn hollow.
        bool isHollow = false;
        std::optional<Idea> idea;
        /// For an axis.
        QString tick;

        bool operator==(const Mark&) const = default;
    };

    struct Content {
        QString title;
        QString caption;
        std::vector<Mark> marks;
    };

    /// It hides if there is none. Marks beyond its capacity are left out.
    void setContent(const std::optional<Content>& content);
    const std::vector<Mark>& marks() const { return marks_; }
    QString caption() const;
    QAbstractButton& button(int index) const { return *buttons_[index]; }
    /// The one that Tab stops at.
    int current() const { return current_; }

signals:
    void chosen(const QString& key);

protected:
    explicit Chart(QWidget* parent);

    /// For the constructor of a subclass, which lays the buttons out in the `body`.
    QAbstractButton* addButton();
    QBoxLayout& body() const { return *body_; }
    /// The mark under the mouse, or else the one with the focus.
    std::optional<int> pointedAt() const;
    static QColor colorOf(const Mark& mark, const Theme& theme);

    virtual void paintMark(QPainter& painter, const QRect& place, const Mark& mark) const = 0;
    /// The marks, or the current one, have changed.
    virtual void followMarks() {}

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Button;

    void setCurrent(int index);
    bool takeKey(int key);

    QLabel* title_;
    QLabel* caption_;
    QBoxLayout* body_;
    std::vector<QAbstractButton*> buttons_;
    std::vector<Mark> marks_;
    int current_ = 0;
    bool wasVisited_ = false;
};

} // namespace flipside
