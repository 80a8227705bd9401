#pragma once

#include "model/session/annotation.h"

/// An annotation as SGF properties, and back.
namespace flipside {

/// No property comes twice. Lists are joined, and a value that has no room goes into the comment,
/// as does game info unless the node may hold it.
std::vector<Property> propertiesOf(const Annotation& note, bool mayHoldGameInfo = false);

/// A property that is not understood is kept as it is.
void absorb(Annotation& note, const Property& property);

} // namespace flipside
