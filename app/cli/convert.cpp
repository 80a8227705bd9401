#include "app/cli/game_input.h"
#include "app/cli/progress.h"
#include "controller/core/library/file_guard.h"

#include <QFileInfo>

namespace flipside {
namespace {

struct ConvertCommand {
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)

public:
    static int run(const Invocation& call) {
        const QString in = call.argument(0);
        const QString out = call.argument(1);
        const WrittenFormat* format = GameFiles::formatFor(out);
        if (!format) {
            throw UsageError{
                tr("“%1” must end in one of %2.").arg(out, GameFiles::writtenEndings())};
        }

        std::string text;
        int games = 0;
        bool losesDetail = false;
        ProgressLine progress;
        FileGuard::Origin origin{.path = in, .charset = call.options().charset};
        const auto add = [&](const ReadGame& read) {
            text += format->write(read.record);
            losesDetail = losesDetail || format->wouldLoseMovesOrNotes(read.record);
            if (++games % 10'000 == 0) {
                progress.show(tr("%n games", nullptr, games));
            }
        };
        const int status = forEachGame(call, in, add, [&](std::string_view bytes) {
            origin.fingerprint = FileGuard::fingerprintOf(bytes);
        });
        if (games == 0) {
            return status;
        }
        if (status != 0 && QFileInfo::exists(out)) {
            throw InputError{
                tr("%1 is left as it was. Name a new file to keep the part that could be read.")
                    .arg(out)};
        }
        FileGuard(std::move(origin)).write(out, *format, text);
        if (losesDetail) {
            Invocation::complain(
                tr("Variations and comments are left out of %1; only SGF holds them.").arg(out));
        }
        return status;
    }
};

} // namespace

Subcommand convertCommand() {
    return {
        "convert",
        ConvertCommand::tr("Writes the games of one file in another format."),
        {{"IN", ConvertCommand::tr("A record in any format, or - for standard input.")},
         {"OUT",
          ConvertCommand::tr("Its ending names the format: %1.").arg(GameFiles::writtenEndings())}},
        {},
        ConvertCommand::run};
}

} // namespace flipside
