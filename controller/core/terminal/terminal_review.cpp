#include "controller/core/terminal/terminal_review.h"

#include "controller/core/text/story_wording.h"
#include "controller/core/text/study_wording.h"

namespace flipside {

QStringList reviewInBrief(const Session& session, const ThinkingLimits& limits) {
    const Game& game = session.game();
    const std::optional<Side> person = session.lonePerson();
    GameTree tree = session.tree();
    Remarks remarks;
    judgeAll(game, reviewTasks(tree, session.cursor()), limits, {},
             [&](NodeId node, const Appraisal& appraisal, const Remark& remark) {
                 tree.annotation(node).appraisal = appraisal;
                 remarks[node] = remark;
             });
    const Review review(game, tree, session.cursor());
    const Story story = storyOf(game, tree, review, remarks, person);

    QStringList lines;
    for (const Review::Entry& entry : review.entries()) {
        const Remark remark = remarkAt(remarks, entry.node);
        const bool isOwn = !person || entry.mover == person;
        if (entry.node == story.turningPoint ||
            (isOwn && (!isSound(entry.verdict) || remark.praise))) {
            lines << StudyWording::judgement(game, tree, entry.node, remark);
        }
    }
    return lines + StoryWording(game, person).summary(tree, review, story);
}

} // namespace flipside
