#pragma once

namespace flipside {

struct Shell;

/// The only place that knows every screen.
void installScreens(Shell& shell);

} // namespace flipside
