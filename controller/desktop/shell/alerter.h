#pragma once

#include "view/shell/main_window.h"

namespace flipside {

/// One controller's voice in the window's alert. Its good news never wipes out another's bad news.
class Alerter {
public:
    explicit Alerter(MainWindow& window) : window_(window) {}

    void raise(const QString& text, const QList<Command>& offers = {}) {
        raised_ = text;
        window_.alert(text, offers);
    }

    void withdraw() {
        if (window_.alertText() == raised_) {
            window_.dismissAlert();
        }
    }

private:
    MainWindow& window_;
    QString raised_;
};

} // namespace flipside
