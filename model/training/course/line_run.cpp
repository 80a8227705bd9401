#include "model/training/course/line_run.h"

namespace flipside {

int LineRun::nextCell() const {
    const std::vector<Mark> solution = line_.solution();
    return static_cast<int>(std::ranges::mismatch(solution, line_.marks).in1 - solution.begin());
}

void LineRun::mark(int cell, Mark mark) {
    if (stage_ != Stage::Asking || line_.marks[cell] != Mark::Blank) {
        return;
    }
    refutation_.reset();
    hintSteps_ = 0;
    if (auto arrangement = line_.counterexample(cell, mark)) {
        refutation_ = {cell, mark, std::move(*arrangement)};
        settle(Grade::Missed);
        return;
    }
    line_.marks[cell] = mark;
    if (line_.isSolved()) {
        settle(isHinted_ ? Grade::Hinted : Grade::Clean);
        stage_ = Stage::Solved;
    }
}

void LineRun::hint() {
    refutation_.reset();
    isHinted_ = true;
    ++hintSteps_;
}

void LineRun::reveal() {
    refutation_.reset();
    line_.marks = line_.solution();
    settle(Grade::Missed);
    stage_ = Stage::Solved;
}

void LineRun::next() {
    refutation_.reset();
    hintSteps_ = 0;
    isHinted_ = false;
    if (stage_ != Stage::Showing && index_ + 1 == grades_.size()) {
        stage_ = Stage::Finished;
        return;
    }
    index_ += stage_ == Stage::Showing ? 0 : 1;
    line_ = lesson_->lineTasks[index_];
    stage_ = Stage::Asking;
}

} // namespace flipside
