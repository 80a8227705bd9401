#pragma once

namespace flipside {

struct Shell;

/// Opens the screen that a launch should begin on, and from then on remembers which is shown.
void openLastScreen(Shell& shell);

} // namespace flipside
