#include "controller/desktop/study/glossary.h"

#include "controller/core/text/coach_wording.h"
#include "controller/core/text/glossary_wording.h"
#include "controller/core/training/shipped.h"
#include "controller/desktop/board/board_presenter.h"
#include "view/study/glossary/glossary_window.h"

namespace flipside {

void Glossary::serve(Controller& screen, const BoardPresenter& board) {
    screen.bind(GlossaryWindow::command, {[this, &board] { open(*board.game()); },
                                          [&board] { return board.game() != nullptr; }});
    connect(&board, &BoardPresenter::ideaChosen, this,
            [this](const Game* game, Idea idea) { open(*game, idea); });
}

void Glossary::open(const Game& game, std::optional<Idea> idea) {
    if (!window_) {
        window_ = new GlossaryWindow(&mainWindow_);
        connect(window_, &GlossaryWindow::chosen, this, &Glossary::showEntry);
        connect(window_, &GlossaryWindow::lessonWanted, this, [this] {
            window_->hide();
            emit lessonChosen(lesson());
        });
    }
    if (std::exchange(game_, &game) != &game) {
        listIdeas();
    }
    const std::vector<Idea>& ideas = game.facts().ideas;
    const auto place = std::ranges::find(ideas, idea.value_or(idea_));
    window_->choose(place == ideas.end() ? 0 : static_cast<int>(place - ideas.begin()));
    window_->show();
    window_->raise();
    window_->activateWindow();
}

const Lesson* Glossary::lesson() const {
    return shipped::course().lessonOn(*game_, idea_);
}

void Glossary::listIdeas() {
    std::vector<GlossaryWindow::Heading> headings;
    headings.reserve(game_->facts().ideas.size());
    for (const Idea idea : game_->facts().ideas) {
        headings.push_back(
            {CoachWording::name(*game_, idea), GlossaryWording::definition(*game_, idea)});
    }
    window_->list(*game_, headings);
}

void Glossary::showEntry(int row) {
    idea_ = game_->facts().ideas.at(row);
    const Game& game = gameOfExamples(*game_);
    const Example example = exampleOf(game, idea_);
    EntryPage::Entry entry{CoachWording::name(game, idea_),
                           GlossaryWording::definition(game, idea_)};
    for (std::size_t index = 0; index < entry.figures.size(); ++index) {
        const Illustration& illustration = example.illustrations[index];
        entry.figures[index] = {.illustration = illustration,
                                .heading = GlossaryWording::heading(game, illustration),
                                .caption = GlossaryWording::caption(game, idea_, index),
                                .description = GlossaryWording::description(game, illustration)};
    }
    window_->showEntry(game, entry, GlossaryWording::legend(*game_, example), lesson() != nullptr);
}

} // namespace flipside
