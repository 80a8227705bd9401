#pragma once

#include "view/board/study_layer.h"
#include "view/study/study_panel.h"

namespace flipside {

/// The best line of the scores on a board. Pointing at one of its moves previews it that far.
class AnalysisPanel : public StudyPanel {
    Q_OBJECT

public:
    explicit AnalysisPanel(StudyLayer& layer);

    /// Where a move of the line stands; null if there is no room for it.
    QRect placeOf(int index) const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 4; }
    void readLayer();
    void previewUpTo(int count);

    StudyLayer& layer_;
    QSpacerItem* room_;
    std::vector<Move> line_;
    int previewed_ = 0;
};

} // namespace flipside
