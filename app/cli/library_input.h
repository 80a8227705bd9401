#pragma once

#include "app/cli/command.h"
#include "controller/core/library/store/library_folder.h"
#include "model/library/game_filter.h"

namespace flipside {

/// Runs a job on the player's library, and then tells of any backup that is on offer.
void useLibrary(const std::function<void(Library&)>& job);
LibraryFolder usualLibrary();

QCommandLineOption collectionOption();
QCommandLineOption playerOption();
/// From --collection, --player and --side. Throws InputError if there is no such collection.
GameFilter filterOf(const Invocation& call, Library& library);

} // namespace flipside
