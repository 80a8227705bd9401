#include "controller/core/text/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace flipside {
namespace {

QString codeOf(Language language) {
    const QStringList codes{"en", "it", "ja"};
    if (language != Language::System) {
        return codes[static_cast<int>(language) - static_cast<int>(Language::English)];
    }
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (QString code = wanted.section('-', 0, 0); codes.contains(code)) {
            return code;
        }
    }
    return codes.front();
}

} // namespace

void Translation::use(Language language) {
    const QString code = codeOf(language);
    const bool keepsNumbers =
        language == Language::System || QLocale(code).language() == QLocale::system().language();
    QLocale::setDefault(keepsNumbers ? QLocale::system() : QLocale(code));
    QCoreApplication::removeTranslator(&qt_);
    QCoreApplication::removeTranslator(&own_);
    if (code != "en" &&
        qt_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qt_);
    }
    // English has one too, for its singulars.
    if (own_.load(":/translations/flipside_" + code + ".qm")) {
        QCoreApplication::installTranslator(&own_);
    }
}

} // namespace flipside
