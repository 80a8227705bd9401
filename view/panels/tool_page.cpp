#include "view/panels/tool_page.h"

#include "view/panels/panel.h"

#include <QScrollArea>
#include <QToolButton>

namespace flipside {

ToolPage::ToolPage(QWidget* canvas, QWidget* parent) : QWidget(parent) {
    auto* tools = new QWidget;
    tools->setLayout(sections_);
    sections_->setContentsMargins(8, 6, 8, 6);
    sections_->setSpacing(14);
    sections_->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(tools);
    auto* panel = new Panel(scroller, this);
    panel->setFixedWidth(14 * fontMetrics().height());

    banner_->setFixedHeight(banner_->sizeHint().height());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 10, 10, 10);
    grid->setSpacing(10);
    grid->addWidget(banner_, 0, 0, 1, 2);
    grid->addWidget(canvas, 1, 0);
    grid->addWidget(panel, 1, 1);
    setFocusProxy(canvas);
}

QWidget* ToolPage::addSection(const QString& heading, QLayout* tools) {
    auto* section = new QWidget;
    auto* label = new QLabel(heading);
    label->setFont(scaledFont(font(), 1, QFont::DemiBold));
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->addWidget(label);
    column->addLayout(tools);
    sections_->insertWidget(sections_->count() - 1, section);
    return section;
}

QLayout* ToolPage::iconButtons(const Commands& commands, const QList<Command>& which) {
    auto* row = new QHBoxLayout;
    for (const Command command : which) {
        auto* button = new QToolButton;
        button->setDefaultAction(commands[command]);
        button->setIconSize({22, 22});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

QPushButton* ToolPage::textButton(QAction* action) {
    auto* button = new QPushButton(action->iconText());
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setEnabled(action->isEnabled());
    return button;
}

} // namespace flipside
