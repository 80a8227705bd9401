#include "view/library/preparation/preparation_texts.h"

#include <QLocale>

namespace flipside {

QString PreparationTexts::inColour(const QString& player, Side side) {
    return (side == Side::Black ? tr("%1 as Black") : tr("%1 as White")).arg(player);
}

QString PreparationTexts::yourColour(Side theirs) {
    return theirs == Side::Black ? tr("You play White") : tr("You play Black");
}

QString PreparationTexts::games(int count) {
    return tr("%Ln games", nullptr, count);
}

QString PreparationTexts::record(const GameTally& tally) {
    return tally.decided() == 0 ? games(tally.games)
                                : tr("%1: won %L2, drew %L3, lost %L4")
                                      .arg(games(tally.games))
                                      .arg(tally.wins)
                                      .arg(tally.draws)
                                      .arg(tally.losses);
}

QString PreparationTexts::score(const GameTally& tally) {
    const auto share = tally.score();
    return share ? QLocale().toString(qRound(100 * *share)) + '%' : "–";
}

QString PreparationTexts::move(Move move) {
    return QString::fromStdString(nameOf(move));
}

QString PreparationTexts::lastMove(const OpeningLine& line) {
    return QString("%1. %2").arg(line.moveNumber()).arg(move(line.moves.back()));
}

QString PreparationTexts::moves(const std::vector<Move>& moves) {
    QStringList names;
    for (const Move one : moves) {
        if (!one.isPass()) {
            names << move(one);
        }
    }
    return names.join(' ');
}

QString PreparationTexts::discs(Score loss) {
    return tr("%n discs", nullptr, qRound(inPieces(loss)));
}

QString PreparationTexts::theirChoice(const OpeningLine& line, const QString& player) {
    const QString played = move(line.moves.back());
    return line.outOf == 1
               ? tr("%1 played %2 in their one game from that position.").arg(player, played)
               : tr("%1 played %2 in %3 of %4 games.")
                     .arg(player, played, QLocale().toString(line.tally.games),
                          QLocale().toString(line.outOf));
}

QString PreparationTexts::about(const OpeningLine& line, const QString& player, Side side) {
    QString choice =
        line.before->sideToMove() == side
            ? theirChoice(line, player)
            : tr("Your move: %1 has met %2 here in %Ln games.", nullptr, line.tally.games)
                  .arg(player, move(line.moves.back()));
    if (line.tally.decided() == 0) {
        return choice;
    }
    return choice + ' ' +
           tr("They won %L1, drew %L2 and lost %L3.")
               .arg(line.tally.wins)
               .arg(line.tally.draws)
               .arg(line.tally.losses);
}

QString PreparationTexts::about(const WeakSpot& spot, const QString& player) {
    QStringList sentences{
        theirChoice(spot.line, player),
        tr("It costs about %1; %2 is better.")
            .arg(discs(spot.appraisal.loss()), move(spot.appraisal.best().move()))};
    if (const std::vector<Move> answer = spot.punishment(); !answer.empty()) {
        sentences << tr("Answer it with %1.").arg(move(answer.front()));
    }
    return sentences.join(' ');
}

} // namespace flipside
