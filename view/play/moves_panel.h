#pragma once

#include "view/common/panel.h"
#include "view/play/move_list.h"

#include <QLabel>

class QPlainTextEdit;

namespace flipside {

/// The move list on its plate, with the name of the opening and the comment on the move.
class MovesPanel : public Panel {
    Q_OBJECT

public:
    explicit MovesPanel(QWidget* parent);

    MoveList& list() { return *list_; }
    void showComment(const QString& text);
    void showOpening(const QString& name);
    QString opening() const { return opening_->isHidden() ? QString() : opening_->text(); }

    /// Null brings the list back.
    void replaceList(QWidget* panel);
    bool isReplaced() const { return inPlaceOfList_ != list_; }

    /// With a few rows in the list.
    int leastHeight() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeComment();
    void fitComment();

    MoveList* list_ = new MoveList(this);
    QLabel* opening_ = new QLabel(this);
    QPlainTextEdit* comment_ = nullptr;
    QWidget* inPlaceOfList_ = list_;
};

} // namespace flipside
