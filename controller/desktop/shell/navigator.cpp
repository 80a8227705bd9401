#include "controller/desktop/shell/navigator.h"

#include <algorithm>

namespace flipside {

void Navigator::add(Screen& screen) {
    screens_.push_back(&screen);
    window_.addPage(screen.page());
    connect(&screen, &Screen::changed, this, &Navigator::changed);
    connect(&screen, &Screen::wanted, this, [this, &screen] { show(screen); });
    emit added();
}

void Navigator::show(Screen& screen) {
    if (!trail_.empty()) {
        if (&current() == &screen) {
            return;
        }
        current().leave();
    }
    trail_.erase(std::ranges::find(trail_, &screen), trail_.end());
    trail_.push_back(&screen);
    window_.showPage(screen.page());
    screen.enter();
    emit changed();
}

void Navigator::back() {
    if (trail_.size() > 1) {
        show(*trail_[trail_.size() - 2]);
    }
}

} // namespace flipside
