#include "model/study/glossary/example.h"

#include "model/catalog/game_list.h"

#include <sstream>
#include <stdexcept>

namespace flipside {
namespace {

std::vector<Move> writtenMoves(std::string_view names) {
    std::vector<Move> moves;
    std::istringstream words{std::string(names)};
    for (std::string word; words >> word;) {
        moves.push_back(parseMove(word).value());
    }
    return moves;
}

SquareSet writtenSquares(std::string_view names) {
    SquareSet squares;
    for (const Move move : writtenMoves(names)) {
        squares |= move.square();
    }
    return squares;
}

} // namespace

Illustration illustrate(const StatePtr& start, const ExampleText::Illustration& text) {
    Illustration illustration{.played = writtenMoves(text.played),
                              .position = start,
                              .line = writtenMoves(text.line),
                              .area = writtenSquares(text.area),
                              .keys = writtenSquares(text.keys),
                              .isHarm = text.isHarm,
                              .showsLegalMoves = text.showsLegalMoves};
    for (const Move move : illustration.played) {
        illustration.position = illustration.position->after(move);
    }
    return illustration;
}

const Game& gameOfExamples(const Game& game) {
    return *findGame(game.facts().family, std::nullopt);
}

Example exampleOf(const Game& game, Idea idea) {
    const Game& usual = gameOfExamples(game);
    for (const ExampleText& text : exampleTexts()) {
        if (text.game == usual.id() && text.idea == idea) {
            Board board = parseFlatBoard(text.board, text.mover).value();
            board.token = text.token;
            const StatePtr start = usual.setUp(board);
            return {start,
                    {illustrate(start, text.illustrations[0]),
                     illustrate(start, text.illustrations[1])}};
        }
    }
    throw std::out_of_range("no example of " + std::string(idOf(idea)));
}

} // namespace flipside
