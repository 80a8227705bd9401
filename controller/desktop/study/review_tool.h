#pragma once

#include "controller/desktop/study/study_tool.h"
#include "model/study/reviewed_line.h"
#include "model/study/story.h"

namespace flipside {

class ReviewPanel;

/// Judges the game in the background, tells its story, and explains whichever move is looked at.
class ReviewTool : public StudyTool {
    Q_OBJECT

public:
    ReviewTool(LiveGame& game, BoardPresenter& board);

    bool isOpen() const { return line_.has_value(); }
    bool isWorking() const { return isWorking_; }
    /// What is reviewed, or would be.
    ReviewedLine line() const { return line_.value_or(ReviewedLine(session())); }
    /// The one idea to work on, once the story has been told.
    std::optional<Idea> takeawayIdea() const {
        return story_ && story_->takeaway ? std::optional(story_->takeaway->cost.idea)
                                          : std::nullopt;
    }
    /// Also takes back what it has said and marked.
    void dismiss();

    /// It explains the move on the board, where it would tell the story.
    void startAtMove();

signals:
    void opened();
    /// Every move has been judged.
    void finished();
    void ideaChosen(flipside::Idea idea);

private:
    /// What the banner tells of the story.
    enum class Page : std::uint8_t { Lead, Move, Takeaway };

    void bindStoryCommands();
    void makePanel();
    void start();
    std::vector<ReviewTask> tasks() const;
    void judge();
    void stop();
    void renewRemarksIfTurned();
    void close();
    void follow();
    void showPanel();

    void goTo(NodeId node);
    std::optional<NodeId> nextMoment() const;
    std::optional<NodeId> previousMoment() const;
    int moveInStory() const;
    bool hasNext() const;

    void tellLead();
    void tellTakeaway();
    void tell(Page page, const QString& text);
    void explainMove();
    void noteSideLine();
    QList<Command> offers() const;

    ReviewPanel* panel_ = nullptr;
    /// Empty while it is closed.
    std::optional<ReviewedLine> line_;
    Remarks remarks_;
    /// The start of the game that they are about. Turning the game makes a new one.
    StatePtr remarkedFrom_;
    /// Empty while it is closed or working.
    std::optional<Story> story_;
    Page page_ = Page::Move;
    bool staysAtMove_ = false;
    bool isWorking_ = false;
};

} // namespace flipside
