#pragma once

#include "view/shell/main_window.h"

#include <QClipboard>
#include <QGuiApplication>

#include <functional>
#include <map>

namespace flipside {

/// What a command does, and when. Without `isEnabled` it is always enabled.
struct Binding {
    std::function<void()> run;
    std::function<bool()> isEnabled;
    std::function<bool()> isChecked;
};

using Bindings = std::map<Command, Binding>;

/// A model, a view and a controller that fill the window together.
class Scene : public QObject {
    Q_OBJECT

public:
    explicit Scene(MainWindow& window) : window_(window) {}

    virtual QWidget* page() = 0;
    virtual Banner& banner() = 0;
    virtual QString title() const = 0;
    virtual QList<Command> toolbar() const = 0;

    /// A scene does no work of its own accord while another is shown.
    virtual void enter() {}
    virtual void leave() {}

    /// Commands that are not bound here or by the window are hidden.
    const Bindings& bindings() const { return bindings_; }
    void bind(Command command, Binding binding) { bindings_[command] = std::move(binding); }

    MainWindow& window() const { return window_; }
    void announce(const Announcement& announcement) {
        banner().say(announcement, window_.commands());
    }
    void copy(const std::string& text, const QString& confirmation) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
        announce({confirmation});
    }

signals:
    /// The title, the toolbar or the state of a command may be different.
    void changed();
    /// The scene asks to be shown.
    void wanted();

private:
    MainWindow& window_;
    Bindings bindings_;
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
