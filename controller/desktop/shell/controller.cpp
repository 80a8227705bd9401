#include "controller/desktop/shell/controller.h"

#include <algorithm>

namespace flipside {

bool Controller::isIdle() const {
    return std::ranges::all_of(parts_, &Controller::isIdle);
}

void Controller::adopt(const Controller& part) {
    bindings_.insert(part.bindings_.begin(), part.bindings_.end());
    parts_.push_back(&part);
    connect(&part, &Controller::changed, this, &Controller::changed);
}

} // namespace flipside
