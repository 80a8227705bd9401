#include "model/library/reviewed_game.h"

#include "model/library/known_openings.h"
#include "model/strategies/thinking_limits.h"
#include "model/study/review.h"

namespace flipside {

ReviewedGame reviewGame(const GameRecord& record, const ThinkingLimits& limits,
                        const std::stop_token& stop, const std::function<void()>& afterEachMove,
                        KnownOpenings* known) {
    const Game& game = *record.game;
    GameTree tree = treeOf(record);
    const NodeId end = tree.endOfMainLine();
    if (known) {
        known->fillIn(tree);
    }
    appraiseAll(game, reviewTasks(tree, end), limits, stop,
                [&](NodeId node, const Appraisal& appraisal) {
                    tree.annotation(node).appraisal = appraisal;
                    if (known) {
                        known->note(tree, node);
                    }
                    afterEachMove();
                });

    // Praise would cost searches, and nothing keeps it.
    std::vector<ReviewTask> errors = reviewTasks(tree, end, {});
    std::erase_if(errors, [&](const ReviewTask& task) {
        return !task.appraisal || isSound(verdictOn(game, *task.before, *task.appraisal));
    });
    FaultsByMove faults;
    judgeAll(game, errors, limits, stop,
             [&](NodeId node, const Appraisal& /*appraisal*/, const Remark& remark) {
                 if (const auto idea = remark.fault()) {
                     faults[tree[node].moveNumber] = *idea;
                 }
             });
    return {recordOf(game, tree, record.info), faults};
}

GameRecord withReviewOf(const GameRecord& record, const GameRecord& reviewed) {
    GameTree tree = treeOf(record);
    const GameTree judged = treeOf(reviewed);
    NodeId node = GameTree::root;
    for (const NodeId step : judged.lineTo(judged.endOfMainLine())) {
        node = tree.child(node, judged[step].move);
        tree.annotation(node).appraisal = judged[step].annotation.appraisal;
    }
    return recordOf(*record.game, tree, record.info);
}

} // namespace flipside
