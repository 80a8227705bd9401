#include "controller/desktop/screens.h"

#include "controller/desktop/editor/editor_screen.h"
#include "controller/desktop/home/home_screen.h"
#include "controller/desktop/home/last_screen.h"
#include "controller/desktop/library/library_screen.h"
#include "controller/desktop/nonogram/picker_screen.h"
#include "controller/desktop/play/play_screen.h"
#include "controller/desktop/training/openings/opening_screen.h"
#include "controller/desktop/training/retry.h"
#include "controller/desktop/training/trainer.h"

namespace flipside {

void installScreens(Shell& shell) {
    // The others bind commands on it, so it comes first.
    PlayScreen::install(shell);
    EditorScreen::install(shell);
    Retry::install(shell);
    trainer::install(shell);
    OpeningScreen::install(shell);
    PickerScreen::install(shell);
    LibraryScreen::install(shell);
    HomeScreen::install(shell);
    openLastScreen(shell);
}

} // namespace flipside
