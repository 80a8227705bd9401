#include "app/cli/command.h"
#include "controller/core/engines/nboard_engine.h"

namespace flipside {

Subcommand nboardCommand() {
    return {"nboard",
            QObject::tr("Acts as an engine for NBoard; level 10 unless told."),
            {},
            bookOptions(),
            [](const Invocation& call) {
                QTextStream in(stdin);
                QTextStream out(stdout);
                NboardEngine(call.options(), out).run(in);
                return 0;
            }};
}

} // namespace flipside
