#include "view/dialogs/rules_dialog.h"

#include "view/board/board_view.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>

namespace flipside {
namespace {

/// Larger boards stand two to a row, so that their pieces can still be made out.
int diagramsPerRow(const Game& game) {
    return game.start()->board().size > 8 ? 2 : 3;
}

int diagramWidth(const Game& game) {
    return 700 / diagramsPerRow(game);
}

QLabel* paragraph(const QString& text, qreal scale, QFont::Weight weight = QFont::Normal) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setFont(scaledFont(label->font(), scale, weight));
    return label;
}

} // namespace

RulesDialog::RulesDialog(const Game& game, QWidget* parent) : QDialog(parent), game_(game) {
    setWindowTitle(tr("Rules of %1").arg(lookOf(game).title()));
    std::vector<RulesSection> sections = lookOf(game).rules();
    sections.push_back(
        {tr("With the keyboard"), tr("Move over the board with the arrow keys and press Enter, or "
                                     "type the name of a square, such as c3.")});

    auto* page = new QWidget;
    auto* text = new QVBoxLayout(page);
    text->setContentsMargins(22, 18, 22, 8);
    for (const RulesSection& section : sections) {
        text->addWidget(paragraph(section.heading, 1.3, QFont::DemiBold));
        text->addWidget(paragraph(section.text, 1.08));
        if (!section.diagrams.empty()) {
            text->addLayout(diagramRow(section.diagrams));
        }
        text->addSpacing(12);
    }
    text->addStretch();

    auto* scroller = new QScrollArea(this);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scroller);
    column->addWidget(buttons);
    resize(QSize(800, 700).boundedTo(screen()->availableSize() - QSize(0, 40)));
}

QLayout* RulesDialog::diagramRow(const std::vector<Diagram>& diagrams) const {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 6, 0, 0);
    const int perRow = diagramsPerRow(game_);
    int place = 0;
    for (const Diagram& diagram : diagrams) {
        QLabel* caption = paragraph(diagram.caption, 0.95);
        caption->setFixedWidth(diagramWidth(game_));
        grid->addWidget(boardFor(diagram), place / perRow * 2, place % perRow);
        grid->addWidget(caption, place / perRow * 2 + 1, place % perRow);
        ++place;
    }
    grid->setColumnStretch(perRow, 1);
    return grid;
}

QWidget* RulesDialog::boardFor(const Diagram& diagram) const {
    StatePtr before;
    StatePtr state = game_.start();
    Move last;
    for (const QString& word : diagram.moves.split(' ', Qt::SkipEmptyParts)) {
        last = parseMove(word.toStdString()).value();
        before = std::exchange(state, state->after(last));
    }

    auto* view = new BoardView;
    if (diagram.marks == Diagram::Marks::LastMove) {
        view->boardScene().show(lookOf(game_), before ? BoardPicture::after(*before, last)
                                                      : BoardPicture::of(*state));
    } else {
        const bool previews = diagram.marks == Diagram::Marks::PreviewOfLastMove;
        const StatePtr shown = previews ? before : state;
        view->boardScene().show(lookOf(game_), {.board = shown->board(), .playable = shown});
        view->boardScene().setPointedAt(previews ? std::optional(last.square()) : std::nullopt);
    }
    view->setFixedSize(view->sizeWithin({diagramWidth(game_), diagramWidth(game_)}));
    view->setFocusPolicy(Qt::NoFocus);
    view->setAttribute(Qt::WA_TransparentForMouseEvents);
    view->setAccessibleName(diagram.caption);
    return view;
}

} // namespace flipside
