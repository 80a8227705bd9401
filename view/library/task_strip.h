#pragma once

#include "view/common/panel.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace flipside {

/// Long work in the background: what it is, how far it has come, and buttons to steer it.
class TaskStrip : public Panel {
    Q_OBJECT

public:
    explicit TaskStrip(QWidget* parent);

    /// Shows it, with a button for each of one or two verbs. Without a share, the bar only moves.
    void showTask(const QString& text, std::optional<double> share, const QStringList& verbs);
    QString text() const { return label_->text(); }
    QPushButton& button(int index) { return *buttons_[index]; }

private:
    QLabel* label_ = new QLabel(this);
    QProgressBar* bar_ = new QProgressBar(this);
    std::array<QPushButton*, 2> buttons_{new QPushButton(this), new QPushButton(this)};
};

} // namespace flipside
