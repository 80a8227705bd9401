#include "controller/core/text/report_wording.h"

#include "controller/core/text/coach_wording.h"
#include "controller/core/text/wording.h"

#include <QLocale>

namespace flipside {

QString ReportWording::decimal(double number) {
    return QLocale().toString(number, 'f', 1);
}

QString ReportWording::percent(double share) {
    return tr("%1%").arg(qRound(100 * share));
}

QString ReportWording::line(const Row& row) {
    return row.detail.isEmpty() ? tr("%1: %2").arg(row.label, row.value)
                                : tr("%1: %2 (%3)").arg(row.label, row.value, row.detail);
}

QString ReportWording::tooFew() const {
    return report_.isTooFew()
               ? tr("Too few games to tell: it takes %1, and this report rests on %2.")
                     .arg(fewestForReport)
                     .arg(report_.all.games())
               : QString();
}

QString ReportWording::takeawayHeading() const {
    return isOwn_ ? tr("Your costliest habit:") : tr("Costliest habit:");
}

std::vector<ReportWording::Section> ReportWording::sections() const {
    std::vector<Section> all{totals(), accuracy(), ideas(), answers(Topic::OpponentsMistakes),
                             answers(Topic::OwnMistakes)};
    if (game_.facts().countsPieces) {
        all.push_back(phases());
        all.push_back(sides());
    }
    if (!report_.openings.empty()) {
        all.push_back(openings());
    }
    return all;
}

ReportWording::Section ReportWording::totals() const {
    const ReportFigure& all = report_.all;
    Section section{Topic::Totals};
    const auto accuracy = all.accuracy.value();
    section.rows.push_back({.key = "accuracy",
                            .label = tr("Accuracy"),
                            .value = accuracy ? percent(*accuracy) : "–",
                            .moves = &all.errors});
    if (game_.facts().countsPieces) {
        section.rows.push_back(
            {.key = "lost",
             .label = hasDiscs() ? tr("Discs lost per game") : tr("Pieces lost per game"),
             .value = decimal(*all.lost.value()),
             .moves = &all.errors});
    }
    section.rows.push_back({.key = "mistakes",
                            .label = tr("Mistakes per game"),
                            .value = decimal(1.0 * report_.mistakes.count() / all.games()),
                            .moves = &report_.mistakes});
    return section;
}

ReportWording::Row ReportWording::runRow(const PlayerReport::Run& run, int index, bool showsDates) {
    const int lastGame = run.firstGame + run.games() - 1;
    QStringList dates{QString::fromStdString(run.firstDate), QString::fromStdString(run.lastDate)};
    dates.removeDuplicates();
    dates.removeAll(QString());
    const QString numbers = run.games() == 1 ? QString("%L1").arg(lastGame)
                                             : QString("%L1–%L2").arg(run.firstGame).arg(lastGame);
    return {.key = QString("run %1").arg(index),
            .label = (run.games() == 1 ? tr("Game %1") : tr("Games %1")).arg(numbers),
            .value = percent(*run.accuracy.value()),
            .detail = dates.join(" – "),
            .amount = *run.accuracy.value(),
            .moves = &run.errors,
            .merit = Row::Merit::Neutral,
            .isTooFew = run.isTooFew(),
            .moment = showsDates ? dates.value(0) : numbers};
}

ReportWording::Section ReportWording::accuracy() const {
    Section section{Topic::Accuracy, tr("Accuracy over time"), trend()};
    for (int index = 0; index < std::ssize(report_.runs); ++index) {
        if (report_.runs[index].accuracy.value()) {
            section.rows.push_back(runRow(report_.runs[index], index, report_.spansDates));
        }
    }
    return section;
}

QString ReportWording::trend() const {
    if (!report_.spansDates && !report_.isTooFew()) {
        return tr("No dates tell these games apart, so they stand in the order in which they were "
                  "added.");
    }
    if (std::min(report_.earlier.size(), report_.later.size()) < fewestForFigure) {
        return tr("Too few games to tell a trend.");
    }
    QString text = tr("No clear change: %1 in the first half of the games, %2 in the second.");
    if (report_.trend() == PlayerReport::Trend::Rising) {
        text = tr("Rising: %1 in the first half of the games, %2 in the second.");
    } else if (report_.trend() == PlayerReport::Trend::Falling) {
        text = tr("Falling: %1 in the first half of the games, %2 in the second.");
    }
    return text.arg(percent(*report_.earlier.value()), percent(*report_.later.value()));
}

ReportWording::Section ReportWording::ideas() const {
    const bool countsPieces = game_.facts().countsPieces;
    Section section{Topic::Ideas, tr("Costliest ideas")};
    int explained = 0;
    for (const auto& [idea, moves] : report_.ideas) {
        explained += moves.count();
        const double amount = countsPieces ? moves.lost() / report_.all.games() : moves.count();
        section.rows.push_back({.key = "idea " + QString::fromUtf8(idOf(idea)),
                                .label = CoachWording::name(game_, idea),
                                .value = countsPieces ? decimal(amount) : errors(moves),
                                .detail = countsPieces ? errors(moves) : QString(),
                                .amount = amount,
                                .moves = &moves,
                                .isTooFew = moves.count() < fewestForFigure,
                                .idea = idea});
    }
    const int all = report_.all.errors.count();
    section.finding =
        all == 0
            ? tr("There are no errors to explain.")
            : tr("The coach names the cause of %L1 of %Ln errors.", nullptr, all).arg(explained);
    if (all > 0 && explained == 0) {
        section.finding = tr("No cause of an error has been found so far.");
    } else if (countsPieces && explained > 0) {
        section.finding.prepend(
            (hasDiscs() ? tr("In discs lost per game.") : tr("In pieces lost per game.")) + ' ');
    }
    return section;
}

ReportWording::Section ReportWording::answers(Topic topic) const {
    const bool isOwn = topic == Topic::OwnMistakes;
    const PlayerReport::Answers& answers = isOwn ? report_.ownMistakes : report_.opponentsMistakes;
    const QString own = isOwn_ ? tr("Your mistakes") : tr("The player’s mistakes");
    Section section{topic, isOwn ? own : tr("Opponents’ mistakes")};
    if (answers.count() == 0) {
        section.finding = tr("There were none to punish.");
        return section;
    }
    if (answers.isTooFew()) {
        section.finding = tr("Too few mistakes to tell.");
    } else {
        section.finding = isOwn ? tr("Unpunished: the opponent’s answer gave half or more back.")
                                : tr("Missed: the answer gave half or more back.");
    }
    const auto add = [&](const QString& key, const QString& label, const MoveSet& moves,
                         Row::Merit merit) {
        const double share = 1.0 * moves.count() / answers.count();
        section.rows.push_back({key, label, percent(share),
                                tr("%L1 of %L2").arg(moves.count()).arg(answers.count()), share,
                                &moves, merit, answers.isTooFew()});
    };
    if (isOwn) {
        add("own punished", tr("Punished"), answers.punished, Row::Merit::Bad);
        add("own unpunished", tr("Unpunished"), answers.missed, Row::Merit::Neutral);
    } else {
        add("punished", tr("Punished"), answers.punished, Row::Merit::Good);
        add("missed", tr("Missed"), answers.missed, Row::Merit::Bad);
    }
    return section;
}

ReportWording::Row ReportWording::lossRow(const QString& key, const QString& label,
                                          const ReportFigure& figure) {
    const QString count = games(figure.games());
    return {.key = key,
            .label = label,
            .value = decimal(*figure.lost.value()),
            .detail = figure.isTooFew() ? tr("%1: too few to tell").arg(count) : count,
            .amount = *figure.lost.value(),
            .moves = &figure.errors,
            .isTooFew = figure.isTooFew()};
}

ReportWording::Section ReportWording::phases() const {
    const PerPhase<QString> names{{tr("Opening"), tr("Midgame"), tr("Endgame")}};
    const PerPhase<QString> findings{{tr("Most is lost in the opening."),
                                      tr("Most is lost in the midgame."),
                                      tr("Most is lost in the endgame.")}};
    const auto weakest = report_.weakestPhase();
    const QString unclear =
        report_.isTooFew() ? tr("Too few games to tell.") : tr("No phase is clearly the weakest.");
    Section section{Topic::Phases,
                    hasDiscs() ? tr("Discs lost per game, by phase")
                               : tr("Pieces lost per game, by phase"),
                    weakest ? findings[*weakest] : unclear};
    for (const Phase phase : allPhases) {
        section.rows.push_back(
            lossRow(QString::fromUtf8(idOf(phase)), names[phase], report_.phases[phase]));
        section.rows.back().detail = errors(report_.phases[phase].errors);
    }
    return section;
}

ReportWording::Section ReportWording::sides() const {
    Section section{Topic::Sides,
                    hasDiscs() ? tr("Discs lost per game, by colour")
                               : tr("Pieces lost per game, by side"),
                    tr("There is no clear difference.")};
    if (const auto weaker = report_.weakerSide()) {
        section.finding = tr("Clearly more is lost as %1.").arg(Wording::side(game_, *weaker));
    }
    for (const Side side : bothSides) {
        const ReportFigure& figure = report_.sides[side];
        if (figure.isTooFew()) {
            section.finding = tr("Too few games to compare.");
        }
        if (figure.games() > 0) {
            section.rows.push_back(lossRow(side == Side::Black ? "black" : "white",
                                           Wording::side(game_, side), figure));
        }
    }
    return section;
}

ReportWording::Section ReportWording::openings() const {
    Section section{Topic::Openings, tr("Discs lost per game, by opening"),
                    tr("Over the whole game. The most played come first.")};
    for (const PlayerReport::Opening& opening : report_.openings) {
        const QString name = QString::fromUtf8(opening.name);
        section.rows.push_back(
            lossRow("opening " + name, name.isEmpty() ? tr("All others") : name, opening));
    }
    return section;
}

} // namespace flipside
