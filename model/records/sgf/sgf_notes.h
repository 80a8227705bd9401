#pragma once

#include "model/session/annotation.h"

/// An annotation as SGF properties, and back.
namespace flipside {

std::vector<Property> propertiesOf(const Annotation& note);

/// A property that is not understood is kept as it is.
void absorb(Annotation& note, const Property& property);

} // namespace flipside
