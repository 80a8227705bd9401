#pragma once

#include <QWidget>

#include <functional>

namespace flipside {

/// Asks before something that cannot be undone, without waiting for the answer.
void confirm(QWidget& parent, const QString& question, const QString& verb,
             const std::function<void()>& proceed);

} // namespace flipside
