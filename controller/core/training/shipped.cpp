#include "controller/core/training/shipped.h"

#include "controller/core/storage/files.h"
#include "controller/core/training/lesson_file.h"

namespace flipside::shipped {

const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> read;
        for (const char* course : {"reversi", "ywf", "tictactoe", "nonogram"}) {
            std::ranges::move(readLessons(QString(":/training/%1.json").arg(course)),
                              std::back_inserter(read));
        }
        return read;
    }();
    return all;
}

const std::vector<Exercise>& exercises() {
    static const std::vector<Exercise> all =
        readExercises(Files::read(":/training/exercises.txt", std::size_t{1} << 20));
    return all;
}

} // namespace flipside::shipped
