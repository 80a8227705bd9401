#include "model/study/opening_names.h"

#include "model/games/reversi/position_key.h"
#include "model/records/game_record.h"
#include "model/session/balanced_openings.h"

#include <map>

namespace flipside {
namespace {

constexpr auto openingTable = std::to_array<NamedOpening>({
    {"Aircraft", "f5f6e6f4e3c5c4e7g4"},
    {"Aubrey", "f5d6c3d3c4b3"},
    {"Bat", "f5f6e6f4e3c5g5"},
    {"Bent Ganglion", "f5d6c3g5"},
    {"Berner", "f5d6c4d3c5f4e3f3c2b4b3"},
    {"Bhagat", "f5d6c5f4e3c6d7"},
    {"Brightstein", "f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2"},
    {"Brightwell", "f5d6c3d3c4f4e3"},
    {"Buffalo", "f5f6e6f4c3"},
    {"Cat", "f5d6c4d3c5"},
    {"Central Rose-Bill", "f5d6c3d3c4f4c5b3c2b4"},
    {"Chimney", "f5f6e6f4e3d6"},
    {"Comp’Oth", "f5d6c3d3c4f4f6f3"},
    {"Cow", "f5f6e6f4e3"},
    {"Diagonal", "f5f6"},
    {"Flat", "f5d6c5f4e3c6d3f6e6d7g4"},
    {"Greenberg", "f5d6c5f4e3c6d3f6e6d7e7"},
    {"Hamilton", "f5f6e6f4g3f3g4"},
    {"Heath", "f5f6e6f4g5"},
    {"Heath-Bat", "f5f6e6f4g5e7e3"},
    {"Heath-Chimney", "f5f6e6f4g5d6"},
    {"Hokuriku Buffalo", "f5f6e6f4c3c4"},
    {"Horse", "f5d6c5f4d3"},
    {"Iago", "f5d6c5f4e3c6e6f6"},
    {"Inoue", "f5d6c5f4e3c6e6"},
    {"Ishii", "f5d6c3d3c4f4c5b4b5c6f3e6e3"},
    {"Italian", "f5d6c4d3e6"},
    {"Iwasaki", "f5f6e6f4g5e7d7"},
    {"Kung", "f5d6c3d3c4f4f6b4"},
    {"Landau", "f5f6e6f4e3c5c4d3c3"},
    {"Leader’s Tiger", "f5d6c3d3c4f4e6"},
    {"Lightning Bolt", "f5d6c3d3c4f4f6f3e3"},
    {"Lollipop", "f5f6e6f4g3d6"},
    {"Lysons", "f5f6e6d6f7f3"},
    {"Mainline Tiger", "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3"},
    {"Maruoka", "f5f6e6f4e3c5c4d3f3e2"},
    {"Maruoka Buffalo", "f5f6e6f4c3d7f3"},
    {"Melnikov", "f5f6e6f4e3c5g5g3g4f3c4"},
    {"Mimura", "f5f6e6f4g5e7f7c5e3f3c4d3c2"},
    {"Murakami", "f5d6c5f4e3c6d3f6e6d7g4c4g6"},
    {"No-Cat", "f5d6c4g5"},
    {"No-Kung", "f5d6c3d3c4f4f6g5"},
    {"Parallel", "f5f4"},
    {"Perpendicular", "f5d6"},
    {"Pyramid", "f5f6e6f4g6c5g4g5f3e3c4"},
    {"Raccoon Dog", "f5f6e6f4g4"},
    {"Ralle", "f5d6c5f4e3c6d3f3"},
    {"Rocket", "f5f6e6f4g3"},
    {"Rose", "f5d6c5f4e3c6d3f6e6d7"},
    {"Rose-Bill", "f5d6c3d3c4f4c5b3c2"},
    {"Rose-Birdie", "f5d6c5f4e3c6d3f6e6d7g3c4b4"},
    {"Rose-Birth", "f5d6c5f4e3c6d3f6e6d7g3c4"},
    {"Rose-Tamenori-Kling", "f5d6c5f4e3c6d3f6e6d7g3c4b4c3"},
    {"Rose-v-Toth", "f5f6e6f4e3c5c4"},
    {"Rotating Flat", "f5d6c5f4e3c6d3f6e6d7g4c4"},
    {"Sailboat", "f5f6e6f4e3c5c4e7b5e2"},
    {"Sakaguchi", "f5d6c4d3c5f4e3f3c2c6"},
    {"Semi-Wing", "f5f6c4f4"},
    {"Shaman", "f5d6c5f4e3c6f3"},
    {"Snake", "f5f6e6f4g6"},
    {"Stephenson", "f5d6c3d3c4f4f6"},
    {"Swallow", "f5d6c4g5c6"},
    {"Tamenori", "f5d6c3d3c4f4c5b3c2e6"},
    {"Tanida", "f5f6e6f4e3c5c4e7"},
    {"Tanida Buffalo", "f5f6e6f4c3d6f3c4c5b4"},
    {"Tiger", "f5d6c3d3c4"},
    {"Wing", "f5f6d3f4"},
    {"X-square", "f5f6e6f4g7"},
});

using Names = std::map<PositionKey, std::string_view>;

Names namesByPosition() {
    Names names;
    for (const NamedOpening& opening : openingTable) {
        Position8 position = Position8::start();
        for (const Move move : joinedMoves(opening.moves)) {
            position = position.play(toCell<Position8>(move));
        }
        for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            names[PositionKey::of(position).image(symmetry)] = opening.name;
        }
    }
    return names;
}

std::string_view nameOfPosition(const Position8& position) {
    static const Names names = namesByPosition();
    const auto found = names.find(PositionKey::of(position));
    return found == names.end() ? std::string_view() : found->second;
}

} // namespace

std::span<const NamedOpening> namedOpenings() {
    return openingTable;
}

std::string_view nameOfOpening(const Board& board) {
    return nameOfPosition(Position8::from(board));
}

std::string_view openingName(const Session& session) {
    if (!session.game().facts().hasOpenings) {
        return {};
    }
    for (std::optional id = session.cursor(); id; id = session.tree()[*id].parent) {
        const Board& board = session.tree()[*id].state->board();
        if (const std::string_view name = nameOfOpening(board); !name.empty()) {
            return name;
        }
    }
    return {};
}

std::string_view openingName(const GameRecord& record) {
    static const std::size_t longest =
        std::ranges::max(openingTable, {}, [](const NamedOpening& one) { return one.moves.size(); })
            .moves.size() /
        2;
    std::string_view name;
    if (!record.game->facts().hasOpenings || record.setUp) {
        return name;
    }
    const std::vector<Move> line = record.mainLine();
    Position8 position = Position8::start();
    for (const Move move : std::span(line).first(std::min(line.size(), longest))) {
        position = position.play(toCell<Position8>(move));
        const std::string_view here = nameOfPosition(position);
        name = here.empty() ? name : here;
    }
    return name;
}

} // namespace flipside
