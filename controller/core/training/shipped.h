#pragma once

#include "model/training/course/curriculum.h"

/// The lessons and exercises that are compiled in. Each is read when it is first asked for, on any
/// thread.
namespace flipside::shipped {

const std::vector<Lesson>& lessons();
/// In order of rating.
const std::vector<Exercise>& exercises();

/// Spares the reading of the exercises.
inline Curriculum course() {
    return {lessons()};
}
inline Curriculum curriculum() {
    return {lessons(), exercises()};
}

} // namespace flipside::shipped
