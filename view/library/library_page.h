#pragma once

#include "view/library/collection_list.h"
#include "view/library/filter_bar.h"
#include "view/library/task_strip.h"
#include "view/shell/banner.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace flipside {

/// The collections at the side, the filter at the top, and tabs that all look at the chosen games.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(Commands& commands, QWidget* parent);

    void addTab(const QString& title, QWidget* page);
    int currentTab() const { return tabs_->currentIndex(); }
    void showTab(int index) { tabs_->setCurrentIndex(index); }
    /// Offers commands at a place in one of its lists.
    void addMenu(QAbstractScrollArea& list, const QList<Command>& commands);

    Banner& banner() { return *banner_; }
    CollectionList& collections() { return *collections_; }
    FilterBar& filterBar() { return *filterBar_; }
    TaskStrip& transferStrip() { return *transferStrip_; }
    TaskStrip& reviewStrip() { return *reviewStrip_; }

    /// Whatever its layout needs while it is wide, it can be as narrow as any page.
    QSize minimumSizeHint() const override { return {500, 400}; }

signals:
    void tabChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Commands& commands_;
    Banner* banner_ = new Banner(this);
    CollectionList* collections_ = new CollectionList(this);
    Panel* side_ = new Panel(collections_, this);
    /// Stands in for the list in a narrow window.
    QComboBox* collectionBox_ = new QComboBox(this);
    FilterBar* filterBar_ = new FilterBar(this);
    QTabBar* tabs_ = new QTabBar(this);
    QStackedWidget* pages_ = new QStackedWidget(this);
    TaskStrip* transferStrip_ = new TaskStrip(this);
    TaskStrip* reviewStrip_ = new TaskStrip(this);
};

} // namespace flipside
