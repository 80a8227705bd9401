#include "app/cli/library_input.h"

#include "controller/core/library/store/backups.h"
#include "controller/core/library/store/library.h"
#include "controller/core/storage/work_store.h"

namespace flipside {
namespace {

struct LibraryInput {
    Q_DECLARE_TR_FUNCTIONS(LibraryInput)
};

} // namespace

LibraryFolder usualLibrary() {
    return LibraryFolder(WorkStore::defaultPath());
}

void useLibrary(const std::function<void(Library&)>& job) {
    const LibraryFolder folder = usualLibrary();
    const auto tellOfBackup = [&](Library& library) {
        if (const auto made = Backups(folder).offered(library)) {
            Invocation::complain(LibraryInput::tr("To get your games back from the backup of %1, "
                                                  "run: flipside-cli library restore")
                                     .arg(QLocale().toString(*made, QLocale::ShortFormat)));
        }
    };
    try {
        folder.use([&](Library& library) {
            job(library);
            tellOfBackup(library);
        });
    } catch (const LibrarySetAside& loss) {
        Invocation::complain(loss.message);
        folder.use(tellOfBackup);
        throw InputError{LibraryInput::tr("The command was not carried out.")};
    }
}

QCommandLineOption collectionOption() {
    return {"collection", LibraryInput::tr("A collection of the library; My Games unless told."),
            "NAME"};
}

QCommandLineOption playerOption() {
    return {"player",
            LibraryInput::tr("Only this player’s games; with --side, only in that colour."),
            "NAME"};
}

GameFilter filterOf(const Invocation& call, Library& library) {
    const QCommandLineParser& parser = call.parser();
    const auto collection =
        parser.isSet("collection") ? library.findCollection(parser.value("collection")) : myGames;
    if (!collection) {
        throw InputError{
            LibraryInput::tr("There is no collection “%1”. See flipside-cli library collections.")
                .arg(parser.value("collection"))};
    }
    if (parser.isSet("side") && !parser.isSet("player")) {
        throw UsageError{LibraryInput::tr("--side needs --player.")};
    }
    return {.collection = *collection,
            .player = parser.value("player").toStdString(),
            .side = call.options().side};
}

} // namespace flipside
