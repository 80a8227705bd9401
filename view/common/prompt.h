#pragma once

#include <QWidget>

#include <functional>

namespace flipside {

struct Prompt {
    QString title;
    QString question;
    /// On the button.
    QString verb;
    QString text;
    /// To choose from, or to type over.
    QStringList choices;
    /// Then the answer may also be empty.
    bool takesLines = false;
};

/// Asks for a text, without waiting for the answer. That comes trimmed, and never blank.
void prompt(QWidget& parent, const Prompt& asked,
            const std::function<void(const QString&)>& answer);

} // namespace flipside
