#include "model/records/wthor/wthor.h"

#include "model/base/ascii.h"
#include "model/base/charsets.h"
#include "model/records/notation.h"

namespace flipside {
namespace {

constexpr std::size_t headerBytes = 16;
constexpr std::size_t gameBytes = 68;
constexpr std::size_t playerBytes = 20;
constexpr std::size_t tournamentBytes = 26;

std::uint32_t littleEndian(std::string_view bytes, std::size_t offset, std::size_t width) {
    std::uint32_t number = 0;
    while (width-- > 0) {
        number = number << 8 | static_cast<unsigned char>(bytes[offset + width]);
    }
    return number;
}

class NameList {
public:
    NameList(std::string_view file, std::size_t width, const std::string& charset) {
        for (std::size_t at = headerBytes; at + width <= file.size(); at += width) {
            const std::string_view entry = file.substr(at, width);
            names_.push_back(
                decode(ascii::trimmed(entry.substr(0, entry.find('\0'))), charset).text);
        }
    }

    /// Name files grow, so an older one may lack an entry. Its number then stands for it.
    std::string operator[](std::size_t index) const {
        return index < names_.size() ? names_[index]
                                     : std::string("#").append(std::to_string(index));
    }

private:
    std::vector<std::string> names_;
};

void playWthorMoves(std::string_view codes, RecordBuilder& builder) {
    // Zeros pad the end, so one that comes before a move is a fault.
    for (const char byte : codes.substr(0, codes.find_last_not_of('\0') + 1)) {
        const int code = static_cast<unsigned char>(byte);
        if (code > 10 && code % 10 != 0) {
            builder.play(Square{code % 10 - 1, code / 10 - 1}, {}, 0);
        } else {
            builder.play(std::nullopt, std::to_string(code), 0);
        }
    }
}

} // namespace

bool isWthor(std::string_view bytes) {
    if (bytes.size() < headerBytes) {
        return false;
    }
    const auto byte = [&](std::size_t offset) { return littleEndian(bytes, offset, 1); };
    return byte(0) >= 19 && byte(0) <= 21 && byte(1) < 100 && byte(2) <= 12 && byte(3) <= 31;
}

std::optional<Problem> readWthor(std::string_view bytes, const WthorNames& names,
                                 const GameSink& sink, const std::string& charset) {
    const std::size_t stated = littleEndian(bytes, 4, 4);
    const std::uint32_t size = littleEndian(bytes, 12, 1);
    if (littleEndian(bytes, 13, 1) == 1) {
        return Problem{Fault::WthorPuzzles};
    }
    if (stated == 0 && littleEndian(bytes, 8, 2) > 0) {
        return Problem{Fault::WthorNames};
    }
    if (size != 0 && size != 8) {
        return Problem{Fault::WthorBoardSize, std::to_string(size)};
    }

    const NameList players(names.players, playerBytes, charset);
    const NameList tournaments(names.tournaments, tournamentBytes, charset);
    const std::uint32_t year = littleEndian(bytes, 10, 2);
    std::size_t at = headerBytes;
    for (; at + gameBytes <= bytes.size(); at += gameBytes) {
        const std::string_view game = bytes.substr(at, gameBytes);
        const auto blackScore = static_cast<int>(littleEndian(game, 6, 1));
        RecordBuilder builder(defaultGame());
        builder.info() = {{players[littleEndian(game, 2, 2)], players[littleEndian(game, 4, 2)]},
                          tournaments[littleEndian(game, 0, 2)],
                          year == 0 ? "" : std::to_string(year),
                          blackScore <= 64 ? Result::fromLead(2 * blackScore - 64) : Result()};
        playWthorMoves(game.substr(8), builder);
        if (!sink(std::move(builder).finish(), at + gameBytes)) {
            return std::nullopt;
        }
    }
    const std::size_t found = (at - headerBytes) / gameBytes;
    if (found < stated || at < bytes.size()) {
        return Problem{Fault::GamesMissing, std::to_string(found)};
    }
    return std::nullopt;
}

} // namespace flipside
