#include "model/records/json/json_forms.h"

#include "model/base/text.h"
#include "model/records/tags.h"
#include "model/records/transcript/move_words.h"

namespace flipside {

void playJsonMoves(RecordBuilder& builder, JsonValue moves, std::size_t offset) {
    for (const JsonValue item : moves.isList() ? moves.items() : std::vector{moves}) {
        const std::string text = foldToAscii(item.text());
        if (text == "-") {
            builder.play(Move::pass(), text, offset);
            continue;
        }
        const auto words = splitMoveWords(text);
        for (const MoveWord& word : words) {
            builder.play(word.move, word.text, offset);
        }
        if (words.empty() && (moves.isList() || !text.empty())) {
            builder.play(std::nullopt, text.empty() ? "?" : text, offset);
        }
    }
}

void addJsonTag(GameInfo& info, const char* name, JsonValue value) {
    if (std::string text = value.text(); !text.empty()) {
        info.tags.push_back({name, std::move(text)});
    }
}

void addJsonRating(GameInfo& info, Side side, JsonValue rating) {
    if (const auto number = rating.number()) {
        info.tags.push_back(
            {std::string(side == Side::Black ? tag_names::blackElo : tag_names::whiteElo),
             std::to_string(static_cast<int>(*number))});
    }
}

} // namespace flipside
