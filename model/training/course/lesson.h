#pragma once

#include "model/nonogram/line_task.h"
#include "model/study/glossary/example.h"
#include "model/training/exercises/exercise.h"

namespace flipside {

/// One idea, shown and then practised. Its words are the English of its file.
struct Lesson {
    static constexpr std::string_view puzzleCourse = "nonogram";

    struct Demonstration {
        /// Where the illustration's moves begin.
        StatePtr start;
        Illustration illustration;
        /// Empty where the glossary's example is shown, which has its own.
        std::string caption;
    };

    std::string id;
    /// Null for picture puzzles.
    const Game* game = nullptr;
    std::optional<Idea> idea;
    std::string title;
    std::string text;
    /// What each task asks.
    std::string prompt;
    std::vector<Demonstration> demonstrations;
    std::vector<Exercise> tasks;

    /// A lesson on picture puzzles has these in place of those two.
    std::optional<LineTask> shownLine;
    std::string lineCaption;
    std::vector<LineTask> lineTasks;

    std::string_view course() const { return game ? game->id() : puzzleCourse; }
    int taskCount() const { return static_cast<int>(tasks.size() + lineTasks.size()); }
    std::vector<std::string> taskKeys() const {
        std::vector<std::string> keys;
        std::ranges::transform(tasks, std::back_inserter(keys), &Exercise::key);
        std::ranges::transform(lineTasks, std::back_inserter(keys), &LineTask::written);
        return keys;
    }
};

} // namespace flipside
