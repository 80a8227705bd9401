#pragma once

#include "model/training/course/lesson.h"
#include "model/training/grade.h"

namespace flipside {

/// Takes a player through a lesson on picture puzzles, as a DrillRun does through one on a board.
class LineRun {
public:
    enum class Stage : std::uint8_t { Showing, Asking, Solved, Finished };

    /// A mark that does not follow, and a way for the blocks to lie that shows it.
    struct Refutation {
        int cell = 0;
        Mark mark = Mark::Blank;
        std::vector<Mark> arrangement;
    };

    /// The lesson must outlive it.
    explicit LineRun(const Lesson& lesson)
        : lesson_(&lesson), line_(*lesson.shownLine), grades_(lesson.lineTasks.size()) {}

    const Lesson& lesson() const { return *lesson_; }
    Stage stage() const { return stage_; }
    /// With the marks that have been made.
    const LineTask& line() const { return line_; }
    std::size_t index() const { return index_; }
    const std::vector<std::optional<Grade>>& grades() const { return grades_; }
    /// Of the last mark, which was not made.
    const std::optional<Refutation>& refutation() const { return refutation_; }
    /// How many steps of a hint have been given since the last mark.
    int hintSteps() const { return hintSteps_; }
    /// One that is certain, and still blank. Only while asking.
    int nextCell() const;

    /// Only a blank cell takes a mark, and only while asking.
    void mark(int cell, Mark mark);
    void hint();
    void reveal();
    void next();

private:
    void settle(Grade grade) { grades_[index_] = grades_[index_].value_or(grade); }

    const Lesson* lesson_;
    LineTask line_;
    std::vector<std::optional<Grade>> grades_;
    std::size_t index_ = 0;
    Stage stage_ = Stage::Showing;
    std::optional<Refutation> refutation_;
    int hintSteps_ = 0;
    bool isHinted_ = false;
};

} // namespace flipside
