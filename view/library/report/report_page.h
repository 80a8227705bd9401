#pragma once

#include "view/library/report/chart.h"
#include "view/study/story/takeaway_card.h"

#include <QScrollArea>

class QComboBox;
class QPushButton;

namespace flipside {

class BarChart;

/// The report on a player, or the players to choose from, on a page that scrolls.
class ReportPage : public QScrollArea {
    Q_OBJECT

public:
    /// Its charts, in the order of reading.
    enum class Part : std::uint8_t {
        Players,
        Totals,
        Accuracy,
        Ideas,
        OpponentsMistakes,
        OwnMistakes,
        Phases,
        Sides,
        Openings
    };

    struct Content {
        QString heading;
        QString subheading;
        /// The rules to choose from, if there is more than one set.
        QStringList rules;
        int chosenRules = 0;
        /// What is lacking, and the text of the button that has it reviewed.
        QString notice;
        QString offer;
        std::optional<TakeawayCard::Content> takeaway;
        std::map<Part, Chart::Content> charts;
    };

    explicit ReportPage(QWidget* parent);

    /// Unless it is of a new subject, the page stays where it was scrolled to.
    void setContent(const Content& content, bool isNewSubject);
    const Content& content() const { return content_; }
    Chart& chart(Part part) const { return *charts_.at(part); }
    QPushButton& offer() const { return *offer_; }

signals:
    void playerChosen(const QString& key);
    void figureChosen(const QString& key);
    void ideaChosen(flipside::Idea idea);
    void rulesChosen(int index);
    void reviewWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeHead();
    QWidget* makeNotice();
    Chart* addChart(Part part, Chart* chart);
    Chart* addBars(Part part);
    void showRules(const Content& content);
    void passFocusOn();

    Content content_;
    QWidget* sheet_ = new QWidget(this);
    QLabel* heading_ = nullptr;
    QLabel* subheading_ = nullptr;
    QComboBox* rules_ = nullptr;
    QLabel* notice_ = nullptr;
    QPushButton* offer_ = nullptr;
    TakeawayCard* takeaway_ = nullptr;
    QBoxLayout* columns_ = nullptr;
    std::map<Part, Chart*> charts_;
    /// Where the focus comes back to, after a visit to the board.
    QWidget* lastFocus_ = nullptr;
};

} // namespace flipside
