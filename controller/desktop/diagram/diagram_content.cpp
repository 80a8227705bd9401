#include "controller/desktop/diagram/diagram_content.h"

#include "controller/core/text/wording.h"
#include "controller/desktop/board/commentary.h"
#include "model/records/game_record.h"
#include "model/records/notation.h"
#include "view/board/look.h"
#include "view/common/figures.h"

namespace flipside {

NodeId DiagramContent::endOfGame(const Session& session) {
    const auto& forfeit = session.forfeit();
    const bool isOnLine = forfeit && std::ranges::count(session.tree().lineTo(session.endOfLine()),
                                                        forfeit->node) > 0;
    return isOnLine ? forfeit->node : session.endOfLine();
}

DiagramSheet DiagramContent::sheetOf(const Session& session, const DiagramOptions& options) {
    const GameTree& tree = session.tree();
    DiagramSheet sheet{.look = &lookOf(session.game()), .isBlackAndWhite = options.isBlackAndWhite};
    if (options.isOfGame) {
        sheet.kifu = Kifu::of(tree, endOfGame(session));
    } else {
        sheet.kifu = {session.state().board(),
                      options.hasNumbers ? moveNumbersAt(tree, session.cursor()) : MoveNumbers()};
        sheet.captions << positionCaption(session);
    }
    if (session.game().facts().hasToken && (!options.isOfGame || sheet.kifu.board.token)) {
        const std::optional<Side> token = sheet.kifu.board.token;
        const QString place = token ? Wording::side(session.game(), *token) : tr("Centre");
        sheet.captions
            << (options.isOfGame ? tr("Token at the start: %1") : tr("Token: %1")).arg(place);
    }
    if (options.hasNames) {
        addNamesAndResult(sheet, session, options.isOfGame ? endOfGame(session) : session.cursor());
    }
    if (!sheet.kifu.repeats.empty()) {
        sheet.captions << tr("Changes:");
    }
    return sheet;
}

void DiagramContent::addNamesAndResult(DiagramSheet& sheet, const Session& session, NodeId shown) {
    const Game& game = session.game();
    const GameTree& tree = session.tree();
    const GameInfo info = Wording::info(session);
    QStringList heading{Figures::line(info.event), Figures::line(info.date)};
    heading.removeAll("");
    sheet.heading = heading.join(" · ");

    const bool areNamed = info.players.black != info.players.white;
    const auto playerOf = [&](Side side) -> DiagramSheet::Player {
        const QString name = Figures::line(info.players[side]);
        const int count = tree[shown].state->board().count(pieceOf(side));
        return {areNamed && !name.isEmpty() ? name : Wording::side(game, side),
                game.facts().countsPieces ? QString::number(count) : QString()};
    };
    if (areNamed || game.facts().countsPieces) {
        sheet.players = {playerOf(Side::Black), playerOf(Side::White)};
    }

    // The players' result says nothing of a line that they did not play.
    const bool isPlayed = tree.isOnMainLine(shown);
    const Result result =
        isPlayed ? resultOf(recordOf(game, tree, info)) : resultOf(*tree[shown].state);
    const QString words = Figures::result(result, Commentary::sideNames(game));
    if (!result.empty()) {
        sheet.captions << (isPlayed ? tr("Result: %1") : tr("Variation: %1")).arg(words);
    } else if (!isPlayed) {
        sheet.captions << tr("Variation");
    }
}

QString DiagramContent::positionCaption(const Session& session) {
    const GameTree& tree = session.tree();
    const GameState& state = session.state();
    QStringList sentences;
    const GameTree::Node& last =
        session.followsPass() ? tree[*session.node().parent] : session.node();
    if (last.parent) {
        sentences << tr("After move %1, %2.").arg(last.moveNumber).arg(Wording::move(last.move));
    }
    if (!state.isOver()) {
        sentences << (state.mustPass() ? tr("%1 must pass.") : tr("%1 to move."))
                         .arg(Wording::side(session.game(), state.sideToMove()));
    }
    return sentences.join(' ');
}

} // namespace flipside
