#include "controller/core/terminal/typed_line.h"

#include <QDir>

#include <algorithm>

namespace flipside {

QString TypedLine::words() const {
    // Normalising lets an input method's full-width letters and digits through.
    return line_.normalized(QString::NormalizationForm_KC).simplified().toLower();
}

QString TypedLine::path() const {
    const auto* gap = std::ranges::find_if(line_, [](QChar c) { return c.isSpace(); });
    QString path = line_.mid(gap - line_.begin()).trimmed();
    if (path.size() >= 2 && path.front() == path.back() &&
        (path.front() == '"' || path.front() == '\'')) {
        path = path.mid(1).chopped(1);
    }
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

} // namespace flipside
