#pragma once

#include "view/shell/banner.h"
#include "view/shell/commands.h"

#include <QBoxLayout>

namespace flipside {

/// A banner, a canvas, and a column of tools beside it.
class ToolPage : public QWidget {
    Q_OBJECT

public:
    Banner& banner() { return *banner_; }

protected:
    ToolPage(QWidget* canvas, QWidget* parent);

    /// Adds tools under a heading. Returns the two together.
    QWidget* addSection(const QString& heading, QLayout* tools);
    /// A row of buttons that show only their icons.
    static QLayout* iconButtons(Commands& commands, const QList<Command>& which);
    static QPushButton* textButton(QAction* action);

    /// Gives a widget the keyboard when the page is shown.
    void focusOn(QWidget* widget);
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* body_ = new QHBoxLayout;
    Banner* banner_ = new Banner(this);
    QVBoxLayout* sections_ = new QVBoxLayout;
};

} // namespace flipside
