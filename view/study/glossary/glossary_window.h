#pragma once

#include "view/shell/commands.h"
#include "view/study/glossary/entry_page.h"

#include <QDialog>

class QListWidget;

namespace flipside {

/// A game's ideas in a list, beside the entry of the one that is chosen. Play goes on behind it.
class GlossaryWindow : public QDialog {
    Q_OBJECT

public:
    struct Heading {
        QString name;
        /// Screen readers say it with the name.
        QString definition;
    };

    /// The command that opens it.
    static CommandInfo command();

    explicit GlossaryWindow(QWidget* parent);

    /// None is chosen afterwards.
    void list(const Game& game, const std::vector<Heading>& headings);
    void choose(int row);
    void showEntry(const Game& game, const EntryPage::Entry& entry, const QString& legend,
                   bool hasLesson);

signals:
    void chosen(int row);
    void lessonWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QListWidget* list_;
    EntryPage* page_ = new EntryPage;
    QLabel* legend_;
    QPushButton* lesson_;
    QBoxLayout* foot_ = new QHBoxLayout;
};

} // namespace flipside
