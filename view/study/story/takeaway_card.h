#pragma once

#include "view/study/story/idea_link.h"

#include <QLabel>

namespace flipside {

/// The one idea to work on, with which a story ends.
class TakeawayCard : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString heading;
        IdeaLink::Content idea;
        QString text;
    };

    explicit TakeawayCard(QWidget* parent);

    /// It hides if there is none.
    void setContent(const std::optional<Content>& content);
    IdeaLink& link() { return *link_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* heading_ = new QLabel(this);
    IdeaLink* link_ = new IdeaLink(this);
    QLabel* text_ = new QLabel(this);
};

} // namespace flipside
