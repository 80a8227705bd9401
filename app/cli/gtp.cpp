#include "app/cli/command.h"
#include "controller/core/engines/gtp_engine.h"

namespace flipside {

Subcommand gtpCommand() {
    return {"gtp",
            QObject::tr("Acts as an engine that speaks GTP; level 10 unless told."),
            {},
            bookOptions(),
            [](const Invocation& call) {
                QTextStream in(stdin);
                QTextStream out(stdout);
                GtpEngine(call.options()).run(in, out);
                return 0;
            }};
}

} // namespace flipside
