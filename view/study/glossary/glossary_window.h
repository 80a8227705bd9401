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

    /// None is chosen afterwards. The note stands under every entry.
    void list(const Game& game, const std::vector<Heading>& headings, const QString& note);
    void choose(int row);
    EntryPage& page() { return *page_; }

signals:
    void chosen(int row);

private:
    QListWidget* list_;
    EntryPage* page_ = new EntryPage;
    QLabel* note_;
};

} // namespace flipside
