#pragma once

#include <QStringList>

class QWidget;

namespace flipside::test {

/// Lets a change of size reach every layout.
void settleLayouts();

/// The words and buttons that do not show in full, and the dialogs that are wider than the window.
QStringList clippedIn(const QWidget& window);

} // namespace flipside::test
