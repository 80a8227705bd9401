#include "view/common/reading_page.h"

#include "view/common/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace flipside {

QLabel* paragraph(const QString& text, qreal scale, QFont::Weight weight) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setFont(scaledFont(label->font(), scale, weight));
    return label;
}

ReadingPage::ReadingPage(QDialog& dialog) {
    auto* page = new QWidget;
    auto* margins = new QVBoxLayout(page);
    margins->setContentsMargins(22, 6, 22, 18);
    margins->addLayout(text_);
    margins->addStretch();

    auto* scroller = new QScrollArea(&dialog);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    for (const auto& [key, action] : {std::pair{Qt::Key_Home, QScrollBar::SliderToMinimum},
                                      {Qt::Key_End, QScrollBar::SliderToMaximum}}) {
        new QShortcut(key, &dialog, scroller, [scroller, jump = action] {
            scroller->verticalScrollBar()->triggerAction(jump);
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, &dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(scroller);
    column->addWidget(buttons);
    dialog.resize(QSize(800, 700).boundedTo(dialog.screen()->availableSize() - QSize(0, 40)));
}

void ReadingPage::addSection(const QString& heading, const QString& text) {
    text_->addSpacing(12);
    text_->addWidget(paragraph(heading, 1.3, QFont::DemiBold));
    text_->addWidget(paragraph(text, 1.08));
}

void ReadingPage::addFigures(const std::vector<Figure>& figures, int perRow) {
    auto* grid = new QGridLayout;
    text_->addLayout(grid);
    grid->setContentsMargins(0, figures.empty() ? 0 : 6, 0, 0);
    grid->setColumnStretch(perRow, 1);
    for (int place = 0; place < std::ssize(figures); ++place) {
        const auto& [picture, words] = figures[place];
        picture->setFocusPolicy(Qt::NoFocus);
        picture->setAttribute(Qt::WA_TransparentForMouseEvents);
        picture->setAccessibleName(words);
        QLabel* caption = paragraph(words, 0.95);
        caption->setFixedWidth(picture->width());
        grid->addWidget(picture, place / perRow * 2, place % perRow);
        grid->addWidget(caption, place / perRow * 2 + 1, place % perRow);
    }
}

} // namespace flipside
