#include "controller/core/personas.h"

namespace flipside {

Persona Persona::of(Opponent opponent) {
    return {tr("Level %1").arg(levelNumber(opponent)), {}, "computer"};
}

} // namespace flipside
