#pragma once

#include "controller/desktop/shell/controller.h"
#include "view/shell/banner.h"

namespace flipside {

/// One way to look at the games that the library's collection and filter choose.
class LibraryTab : public Controller {
    Q_OBJECT

public:
    virtual QString title() const = 0;
    /// The screen takes it over.
    virtual QWidget* page() = 0;

    /// Reads what it shows: when it comes to the front, and there whenever the filter or the games
    /// have changed. A bulk review changes them every second or two.
    virtual void refresh() = 0;
    /// It is no longer seen, and should stop its work.
    virtual void leave() = 0;
    /// What the banner says while nothing else is to be said. `changed` has it read again.
    virtual Announcement status() const = 0;
};

} // namespace flipside
