#pragma once

#include "controller/desktop/shell/screen.h"
#include "model/training/course/line_run.h"
#include "view/training/line_page.h"

namespace flipside {

/// A lesson on picture puzzles, one line at a time.
class LineLessonScreen : public Screen {
    Q_OBJECT

public:
    explicit LineLessonScreen(Shell& shell);

    /// Shows this screen.
    void begin(const Lesson& lesson);
    const LineRun& run() const { return *run_; }

    LinePage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override;
    QList<Command> toolbar() const override;
    void enter() override;
    Handover handOver() const override;

private:
    const Lesson* nextLesson() const;
    void advance(const std::function<void(LineRun&)>& step);
    void showRun();
    LinePage::Content picture() const;
    Announcement announcement() const;
    Announcement whileAsking() const;

    Shell& shell_;
    LinePage* page_;
    std::optional<LineRun> run_;
};

} // namespace flipside
