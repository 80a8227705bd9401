#include "app/cli/command.h"
#include "controller/core/text/drill_wording.h"
#include "controller/core/training/shipped.h"

namespace flipside {
namespace {

struct LessonsCommand {
    Q_DECLARE_TR_FUNCTIONS(LessonsCommand)

public:
    static int run(const Invocation& call) {
        for (const Lesson& lesson : shipped::lessons()) {
            if (call.options().game && call.options().game != lesson.game) {
                continue;
            }
            const QString id = QString::fromStdString(lesson.id);
            const QString game = QString::fromUtf8(lesson.course());
            const QString title = DrillWording::ofLesson(lesson.title);
            call.report(
                {{"id", id},
                 {"game", game},
                 {"title", title},
                 {"tasks", lesson.taskCount()},
                 {"idea", lesson.idea ? QString::fromUtf8(idOf(*lesson.idea)) : QJsonValue()}},
                tr("%1, %2: %3 (%n tasks)", nullptr, lesson.taskCount()).arg(game, id, title));
        }
        return 0;
    }
};

} // namespace

Subcommand lessonsCommand() {
    return {"lessons", LessonsCommand::tr("Lists the lessons."), {}, {}, LessonsCommand::run};
}

} // namespace flipside
