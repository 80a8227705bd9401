#include "model/study/review.h"

#include "app/cli/game_input.h"
#include "app/cli/progress.h"
#include "controller/core/text/study_wording.h"
#include "controller/core/text/wording.h"

namespace flipside {
namespace {

class ReviewCommand {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

public:
    static int run(const Invocation& call) {
        return forFirstGame(call, call.argument(0), [&](const ReadGame& read) {
            GameRecord record = read.record;
            // A review that came with the game may have been made with other limits.
            for (auto& [node, note] : record.notes) {
                note.appraisal.reset();
            }
            ReviewCommand command(call, record);
            command.judge();
            command.print();
        });
    }

private:
    ReviewCommand(const Invocation& call, const GameRecord& record)
        : call_(call), game_(*record.game), tree_(treeOf(record)), end_(tree_.endOfMainLine()) {}

    void judge() {
        const std::vector<ReviewTask> tasks = reviewTasks(tree_, end_);
        ProgressLine progress;
        int done = 0;
        appraiseAll(game_, tasks, call_.options().limits, {},
                    [&](NodeId node, const Appraisal& appraisal) {
                        tree_.annotation(node).appraisal = appraisal;
                        progress.show(tr("Judged %1 of %2").arg(++done).arg(tasks.size()));
                    });
    }

    void print() const {
        for (const NodeId id : tree_.lineTo(end_)) {
            if (!tree_[id].move.isPass()) {
                call_.report(jsonOf(id), StudyWording::judgement(game_, tree_, id));
            }
        }
        if (!call_.wantsJson()) {
            printSummary();
        }
    }

    QJsonObject jsonOf(NodeId id) const {
        const GameTree::Node& node = tree_[id];
        QJsonObject json{{"move", QString::fromStdString(nameOf(node.move))},
                         {"side", node.mover == Side::Black ? "black" : "white"},
                         {"best", QJsonValue()},
                         {"score", QJsonValue()},
                         {"loss", QJsonValue()},
                         {"exact", false},
                         {"verdict", QJsonValue()}};
        if (const auto& appraisal = node.annotation.appraisal) {
            json["best"] = QString::fromStdString(nameOf(appraisal->best().move()));
            json["score"] = inPieces(appraisal->best().score);
            json["loss"] = static_cast<double>(appraisal->loss()) / onePiece;
            json["exact"] = appraisal->isExact();
            json["verdict"] = QString::fromUtf8(idOf(*verdictAt(game_, tree_, id)));
        }
        return json;
    }

    void printSummary() const {
        const Review review(game_, tree_, end_);
        for (const Side side : bothSides) {
            if (const auto accuracy = review.accuracy(side)) {
                call_.report({}, tr("%1: accuracy %2%, lost %3.")
                                     .arg(Wording::side(game_, side))
                                     .arg(qRound(100 * *accuracy))
                                     .arg(StudyWording::amount(review.loss(side))));
            }
        }
        if (const auto turn = review.turningPoint()) {
            call_.report({}, StudyWording::turningPoint(game_, tree_[*turn]));
        }
    }

    const Invocation& call_;
    const Game& game_;
    GameTree tree_;
    NodeId end_;
};

} // namespace

Subcommand reviewCommand() {
    return {"review",
            ReviewCommand::tr("Judges each move of a game."),
            {{"FILE", ReviewCommand::tr("Its first game is judged; - for standard input.")}},
            {},
            ReviewCommand::run};
}

} // namespace flipside
