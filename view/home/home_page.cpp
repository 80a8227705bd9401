#include "view/home/home_page.h"

#include "view/common/cards/card_grid.h"
#include "view/common/icons.h"
#include "view/common/widgets/labels.h"

namespace flipside {

HomePage::HomePage(int mostOtherGames, QWidget* parent) : ScrollingPage(parent) {
    banner().hide();
    const int side = 4 * fontMetrics().height();
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(side, side), devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(paragraph("Flipside", 2.2, QFont::Bold));
    words->addWidget(paragraph(tr("Play, learn and study Reversi and its relatives."), 1.05));
    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(logo);
    top->addLayout(words, 1);
    column().addLayout(top);
    column().addSpacing(4);

    question_ = makeQuestion();
    column().addWidget(question_);
    column().addWidget(places_.emplace_back(new ActionCard(ActionCard::Size::Primary)));
    auto* places = new CardGrid(17, 2);
    column().addWidget(places);
    while (places_.size() <= static_cast<std::size_t>(Place::Progress)) {
        places->add(places_.emplace_back(new ActionCard(ActionCard::Size::Large)));
    }
    othersHeading_ = addHeading(tr("Also in progress"));
    auto* others = new CardGrid(14, 3);
    column().addWidget(others);
    while (std::ssize(otherGames_) < mostOtherGames) {
        others->add(otherGames_.emplace_back(new ActionCard(ActionCard::Size::Small)));
    }
    centre();
    column().parentWidget()->installEventFilter(this);
    showOtherGames({});
    setAsking(false);
}

QWidget* HomePage::makeQuestion() {
    auto* question = new QWidget;
    auto* skip = new QPushButton(tr("Skip"));
    connect(skip, &QPushButton::clicked, this, &HomePage::skipped);
    auto* asking = new QHBoxLayout;
    asking->addWidget(paragraph(tr("Welcome! How well do you know Reversi?"), 1.3, QFont::DemiBold),
                      1);
    auto* answers = new CardGrid(11, 3);
    auto* rows = new QVBoxLayout(question);
    rows->setContentsMargins(0, 0, 0, 12);
    rows->addLayout(asking);
    rows->addWidget(answers);
    const std::array<ActionCard::Content, 3> contents{{
        {faceIcon("chick"), tr("I am new to it"), tr("Start with the first lesson.")},
        {faceIcon("puppy"), tr("I know the rules"), tr("Play a friendly game.")},
        {faceIcon("fox"), tr("I play at a club"), tr("Meet a strong opponent.")},
    }};
    for (int index = 0; const ActionCard::Content& content : contents) {
        auto* answer = new ActionCard(ActionCard::Size::Answer);
        answer->setContent(content);
        answers->add(answer);
        connect(answer, &ActionCard::clicked, this, [this, index] { emit answered(index); });
        firstAnswer_ = index++ == 0 ? answer : firstAnswer_;
    }
    asking->addWidget(skip);
    return question;
}

void HomePage::showOtherGames(const std::vector<ActionCard::Content>& games) {
    othersHeading_->setHidden(games.empty());
    fillCards(otherGames_, games);
}

bool HomePage::eventFilter(QObject* watched, QEvent* event) {
    if (watched != column().parentWidget()) {
        return ScrollingPage::eventFilter(watched, event);
    }
    if (event->type() == QEvent::Paint) {
        emit painted();
    }
    return false;
}

void HomePage::setAsking(bool isAsking) {
    question_->setVisible(isAsking);
    card(Place::Continue).setHidden(isAsking);
    setFocusProxy(isAsking ? firstAnswer_ : &card(Place::Continue));
}

} // namespace flipside
