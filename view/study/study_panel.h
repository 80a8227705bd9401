#pragma once

#include "view/common/panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QWidget>

namespace flipside {

/// A plate beside the board, with a title, a remark and a button to close it.
class StudyPanel : public Panel {
    Q_OBJECT

public:
    explicit StudyPanel(const QString& title);

    QString remark() const { return remark_->text(); }

signals:
    void closed();

protected:
    void setRemark(const QString& remark) { remark_->setText(remark); }
    /// Before the button that closes it.
    void addToTitle(QWidget* control) { title_->insertWidget(title_->count() - 1, control); }
    QVBoxLayout& column() const { return *column_; }

private:
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QHBoxLayout* title_ = new QHBoxLayout;
    QLabel* remark_ = new QLabel(this);
};

} // namespace flipside
