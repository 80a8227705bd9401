#pragma once

#include <QWidget>

#include <vector>

class QAbstractButton;
class QButtonGroup;

namespace flipside {

/// The panels that are open beside a board: one under another, or as tabs where room is short.
class PanelStack : public QWidget {
    Q_OBJECT

public:
    explicit PanelStack(QWidget* parent);

    /// A panel that is opened comes to the front. Its tab bears its window title, or else its
    /// accessible name.
    void setShown(QWidget* panel, bool isShown);
    bool isEmpty() const { return openPanels().empty(); }
    /// Of all the open panels together.
    int wantedHeight(int width) const;

    /// Takes the top of an area, and returns what it leaves for the moves. That is `forMoves` high
    /// at least; or empty, and then the moves have a tab. With 0, the moves stand elsewhere.
    QRect placeIn(const QRect& area, int forMoves);

    /// The tabs, and then the controls of each panel.
    QList<QWidget*> controls() const;

signals:
    /// It needs to be placed again.
    void changed();

protected:
    bool event(QEvent* event) override;

private:
    /// The moves have a tab and no panel.
    struct Entry {
        QWidget* panel = nullptr;
        QAbstractButton* tab = nullptr;
        bool isOpen = false;
    };

    void addEntry(QWidget* panel, const QString& title);
    std::vector<QWidget*> openPanels() const;
    /// Returns the height that they take.
    int placeTabs(int width, bool areShown, bool offersMoves);
    void placePanels(const std::vector<QWidget*>& panels, QRect area);

    std::vector<Entry> entries_;
    QButtonGroup* tabs_ = nullptr;
    /// The panel that was opened or chosen last.
    QWidget* front_ = nullptr;
    bool areMovesChosen_ = false;
};

} // namespace flipside
