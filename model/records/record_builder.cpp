#include "model/records/record_builder.h"

#include "model/base/text.h"

namespace flipside {

ReadGame ReadGame::refused(GameInfo info, Fault fault, std::string_view text, std::size_t offset) {
    return {{.info = std::move(info)},
            std::make_shared<Problem>(Problem{fault, excerpt(text), offset})};
}

RecordBuilder::RecordBuilder(const Game& game, const std::optional<Board>& setUp)
    : record_{.game = &game} {
    if (setUp && *setUp != game.start()->board()) {
        record_.setUp = std::make_shared<Board>(*setUp);
    }
    referee_ = game.referee(record_.setUp.get());
}

bool RecordBuilder::tryMove(Move move, std::optional<Side> statedSide) {
    if ((statedSide && statedSide != referee_->sideToMove()) || !referee_->play(move)) {
        return false;
    }
    line_.push_back(record_.add(line_.back(), move));
    return true;
}

void RecordBuilder::play(std::optional<Move> move, std::string_view text, std::size_t offset,
                         std::optional<Side> statedSide) {
    if (isBroken_) {
        return;
    }
    if (record_.size() > record_limits::movesInGame ||
        std::ssize(line_) > record_limits::movesInLine) {
        fail(record_.size() > record_limits::movesInGame ? Fault::TooManyMoves : Fault::LineTooLong,
             {}, offset);
        return;
    }
    if (!move) {
        failMove(Fault::NotAMove, text, offset);
        return;
    }
    if (tryMove(*move, statedSide)) {
        return;
    }
    const bool mayHidePass = !move->isPass() && statedSide != referee_->sideToMove();
    if (mayHidePass && tryMove(Move::pass(), {}) && tryMove(*move, statedSide)) {
        return;
    }

    const StatePtr state = referee_->state();
    // Some programs end a game by having both sides pass.
    if (state->isOver() && move->isPass()) {
        return;
    }
    if (!state->isOver() && statedSide && statedSide != state->sideToMove()) {
        failMove(Fault::WrongSide, nameOf(*move), offset);
    } else {
        failMove(Fault::IllegalMove, nameOf(*move), offset, *state->refusal(*move));
    }
}

void RecordBuilder::annotate(const Annotation& note) {
    if (!isBroken_ && !note.empty()) {
        record_.notes[line_.back()].append(note);
    }
}

void RecordBuilder::annotateStart(const Annotation& note) {
    if (!note.empty()) {
        record_.notes[0].append(note);
    }
}

void RecordBuilder::fail(Fault fault, std::string_view text, std::size_t offset) {
    if (!problem_) {
        problem_ = std::make_shared<Problem>(Problem{fault, excerpt(text), offset});
    }
    isBroken_ = true;
}

void RecordBuilder::failMove(Fault fault, std::string_view text, std::size_t offset,
                             Refusal refusal) {
    const bool isFirst = !problem_;
    fail(fault, text, offset);
    if (isFirst) {
        const auto isRealMove = [this](NodeId node) {
            return node > 0 && !record_.moves[node - 1].isPass();
        };
        problem_->moveNumber = static_cast<int>(std::ranges::count_if(line_, isRealMove)) + 1;
        problem_->refusal = refusal;
    }
}

int RecordBuilder::countLegal(const std::vector<std::optional<Move>>& moves) {
    int played = 0;
    const auto tryOut = [&](Move move) { return referee_->play(move) && ++played > 0; };
    const auto firstIllegal = std::ranges::find_if_not(moves, [&](std::optional<Move> move) {
        return !isBroken_ && move && played < record_limits::movesInLine &&
               (tryOut(*move) || (tryOut(Move::pass()) && tryOut(*move)));
    });
    for (; played > 0; --played) {
        referee_->takeBack();
    }
    return static_cast<int>(firstIllegal - moves.begin());
}

void RecordBuilder::takeBack() {
    referee_->takeBack();
    line_.pop_back();
}

void RecordBuilder::beginVariation(Variation kind, std::size_t offset) {
    if (std::ssize(resumes_) >= record_limits::nesting) {
        fail(Fault::NestedTooDeep, {}, offset);
        ++unrecordedVariations_;
        return;
    }
    std::optional<NodeId> replaced;
    const std::size_t floor = resumes_.empty() ? 1 : resumes_.back().depth;
    if (kind == Variation::Replaces && !isBroken_ && line_.size() > floor) {
        replaced = line_.back();
        takeBack();
    }
    resumes_.push_back({line_.size(), replaced, isBroken_});
}

void RecordBuilder::endVariation() {
    if (unrecordedVariations_ > 0) {
        --unrecordedVariations_;
        return;
    }
    const Resume resume = resumes_.back();
    resumes_.pop_back();
    while (line_.size() > resume.depth) {
        takeBack();
    }
    if (resume.replaced) {
        referee_->play(record_.moves[*resume.replaced - 1]);
        line_.push_back(*resume.replaced);
    }
    isBroken_ = resume.isBroken;
}

ReadGame RecordBuilder::finish() && {
    const bool isAtTheEnd = record_.branches.empty() && line_.back() == record_.size() - 1;
    const StatePtr end = isAtTheEnd ? referee_->state() : record_.end();
    const auto count = [&](Piece piece) {
        return static_cast<std::uint8_t>(end->board().count(piece));
    };
    record_.moves.shrink_to_fit();
    return {std::move(record_),
            std::move(problem_),
            {count(Piece::Black), count(Piece::White)},
            end->isOver()};
}

} // namespace flipside
