#include "model/base/text.h"
#include "model/records/formats.h"
#include "model/records/json/json.h"
#include "model/records/pgn/pgn.h"
#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "model/records/transcript/transcript.h"

#include <cstdio>
#include <cstdlib>

namespace flipside {
namespace {

/// Whatever is read must be legal, must open, and must come back the same from every writer.
bool checkGame(ReadGame&& read, std::size_t /*offset*/) {
    if (!read.record.game) {
        return true;
    }
    const Session session = sessionOf(read.record, [](std::string_view id) {
        return id == "human" ? std::nullopt : std::optional(PlayerSpec{std::string(id)});
    });
    const GameRecord record = recordOf(session.game(), session.tree(), session.info());
    for (const WrittenFormat& format : writtenFormats()) {
        const std::string text = format.write(record);
        int same = 0;
        const auto problem = readGames(text, {}, [&](ReadGame&& again, double /*progress*/) {
            const bool isSame =
                !again.problem && again.record.game == record.game &&
                again.record.end()->board().pieces == record.end()->board().pieces &&
                (!format.keepsVariations || again.record.moves == record.moves);
            same += isSame ? 1 : 2;
            return true;
        });
        if (problem || same != 1) {
            std::fprintf(stderr, "This did not read back:\n%s\n", text.c_str());
            std::abort();
        }
    }
    return true;
}

void fuzzReader(std::string_view reader, std::string_view bytes) {
    // Users reach every reader through the guess of the format.
    readGames(bytes, {}, [](ReadGame&& /*game*/, double /*progress*/) { return true; });
    if (reader == "json") {
        readJson(decodeText(bytes), checkGame, [](std::size_t, std::size_t) { return true; });
    } else if (reader == "wthor") {
        if (isWthor(bytes)) {
            readWthor(bytes, {std::string(bytes.substr(bytes.size() / 2)), std::string(bytes)},
                      checkGame);
        }
    } else if (reader == "sgf") {
        readSgf(decodeText(bytes), checkGame);
    } else if (reader == "pgn") {
        readPgn(decodeText(bytes), checkGame);
    } else {
        readGames(
            bytes,
            {.assumedGame =
                 allGames()[bytes.size() % 2 == 0 ? 0 : bytes.size() / 2 % allGames().size()]},
            [](ReadGame&& game, double /*progress*/) { return checkGame(std::move(game), 0); });
    }
}

} // namespace
} // namespace flipside

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    flipside::fuzzReader(FLIPSIDE_READER, {reinterpret_cast<const char*>(data), size});
    return 0;
}
