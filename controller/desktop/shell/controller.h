#pragma once

#include "view/shell/commands.h"

#include <QObject>

#include <functional>
#include <vector>

namespace flipside {

/// What a command does, and when. Without `isEnabled` it is always enabled.
struct Binding {
    std::function<void()> run;
    std::function<bool()> isEnabled;
    std::function<bool()> isChecked;
};

using Bindings = std::map<Command, Binding>;

/// Anything that answers to commands: the window, a screen, or a part of one.
class Controller : public QObject {
    Q_OBJECT

public:
    const Bindings& bindings() const { return bindings_; }
    void bind(Command command, Binding binding) { bindings_[command] = std::move(binding); }

    /// Whether none of its background work is running, nor that of its parts.
    virtual bool isIdle() const;

signals:
    /// The title, the toolbar or the state of a command may be different.
    void changed();

protected:
    /// Takes on the commands that a part has bound so far.
    void adopt(const Controller& part);

private:
    Bindings bindings_;
    std::vector<const Controller*> parts_;
};

/// Shows a dialog without waiting for it, and frees it once it is closed.
template <class Dialog, class... Arguments>
Dialog* openDialog(Arguments&&... arguments) {
    auto* dialog = new Dialog(std::forward<Arguments>(arguments)...);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace flipside
