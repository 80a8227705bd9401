#pragma once

#include "model/session/session.h"

#include <QVariantMap>

class QSettings;

/// The outside engines that the player has added to the window.
namespace flipside::added_engines {

/// What a new one starts from.
EngineCommand blank();
/// Settles what follows from the command: the folder, and the name if none was given.
EngineCommand completed(EngineCommand command);
/// It is no id of the roster, nor one that another window could give.
std::string newId();

/// In the order of their names. Leaves out those that have no command.
std::vector<PlayerSpec> read(QSettings& file);
/// The keys and values that `read` reads.
QVariantMap entriesOf(const std::vector<PlayerSpec>& engines);

/// Whether they are the same in every detail, and not by id alone.
bool areAlike(const PlayerSpec& one, const PlayerSpec& other);
/// An engine as it now stands in the list, or the usual opponent if it has been removed. Any other
/// player stays as it is.
PlayerSpec current(const PlayerSpec& player, const std::vector<PlayerSpec>& engines);
GameOptions current(GameOptions options, const std::vector<PlayerSpec>& engines);
/// The same game, held, with its engines as they now stand. Empty if nothing about them is new.
std::optional<Session> reseated(const Session& session, const std::vector<PlayerSpec>& engines);

} // namespace flipside::added_engines
