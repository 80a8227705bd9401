#pragma once

#include "view/study/glossary/glossary_figure.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace flipside {

/// One entry of the glossary. Its diagrams grow with it, and it scrolls only if they would be too
/// small to read.
class EntryPage : public QScrollArea {
public:
    struct Entry {
        QString name;
        QString definition;
        std::array<GlossaryFigure::Content, 2> figures;
    };

    EntryPage();

    void setEntry(const Game& game, const Entry& entry);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitFigures();

    QLabel* name_;
    QLabel* definition_;
    QBoxLayout* diagrams_ = new QHBoxLayout;
    std::array<GlossaryFigure*, 2> figures_{new GlossaryFigure, new GlossaryFigure};
};

} // namespace flipside
