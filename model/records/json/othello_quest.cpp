#include "model/base/ascii.h"
#include "model/records/json/json_forms.h"
#include "model/records/notation.h"
#include "model/records/tags.h"
#include "model/session/balanced_openings.h"

namespace flipside {
namespace {

GameInfo questInfo(JsonValue game) {
    GameInfo info{.date = readDate(game["created"].text()),
                  .tags = {{std::string(tag_names::site), "Othello Quest"}}};
    for (const Side side : bothSides) {
        const JsonValue player = game["players"].at(side == Side::Black ? 0 : 1);
        info.players[side] = player[player["name"].exists() ? "name" : "id"].text();
        addJsonRating(info, side, player["oldR"]);
    }
    if (const auto milliseconds = game["tcb"].number()) {
        info.tags.push_back({std::string(tag_names::timeControl),
                             std::to_string(static_cast<int>(*milliseconds / 1000))});
    }
    addJsonTag(info, "GameId", game["id"]);
    return info;
}

/// "SCORE:-4" is Black's lead. "LOSE:RESIGN" and its like speak of the side whose turn it was.
Result questResult(std::string_view ending, Side mover) {
    const std::string_view verdict = ending.substr(0, ending.find(':'));
    const std::string_view how = ending.substr(std::min(verdict.size() + 1, ending.size()));
    if (verdict == "DRAW") {
        return Result::draw();
    }
    if (verdict == "SCORE") {
        const auto lead = ascii::toNumber<std::int8_t>(how.substr(how.starts_with('+') ? 1 : 0));
        return lead ? Result::fromLead(*lead) : Result();
    }
    if (verdict != "WIN" && verdict != "LOSE") {
        return {};
    }
    const auto manner = how == "RESIGN" ? Result::Manner::Resignation : Result::Manner::Unknown;
    return Result::win(verdict == "WIN" ? mover : other(mover),
                       how == "TIMEUP" ? Result::Manner::Time : manner);
}

ReadGame questGame(JsonValue game, std::size_t offset) {
    const std::string type = game["gtype"].text();
    const JsonValue position = game["position"];
    if (!type.empty() && !type.starts_with("reversi")) {
        return ReadGame::refused(questInfo(game), Fault::OtherGame, type, offset);
    }
    if (!position["moves"].isList()) {
        return ReadGame::refused(questInfo(game), Fault::NoMoves, {}, offset);
    }

    RecordBuilder builder(defaultGame());
    GameInfo& info = builder.info() = questInfo(game);
    playJsonMoves(builder, position["startPos"], offset);
    const bool isXot = type == "reversix" || builder.movesInLine() == dealtMoves;
    std::string ending;
    for (const JsonValue turn : position["moves"].items()) {
        if (turn["s"].exists()) {
            ending = turn["s"].text();
            info.result = questResult(ending, builder.state()->sideToMove());
        }
        playJsonMoves(builder, turn.text().empty() ? turn["m"] : turn, offset);
    }
    if (!builder.hasMoves() && ending.empty() && position["moves"].at(0).exists()) {
        builder.fail(Fault::NoMoves, {}, offset);
    }
    if (ending.ends_with(":DISCONNECT")) {
        info.tags.push_back({"Termination", "abandoned"});
    }
    ReadGame read = std::move(builder).finish();
    if (isXot) {
        read.record.info.tags.push_back({std::string(tag_names::variant), "xot"});
        read.record.markXot();
    }
    return read;
}

} // namespace

std::vector<ReadGame> readOthelloQuest(JsonValue object, std::size_t offset) {
    const bool isSummary =
        object["players"].isList() && (object["gtype"].exists() || object["finalStatus"].exists());
    if (!object["position"]["moves"].isList() && !isSummary) {
        return {};
    }
    return {questGame(object, offset)};
}

} // namespace flipside
