#include "controller/core/text/in_english.h"

#include <QCoreApplication>

namespace flipside {

InEnglish::InEnglish() {
    QLocale::setDefault(QLocale::c());
    // Without its singulars it is still English.
    std::ignore = load(":/translations/flipside_en.qm");
    QCoreApplication::installTranslator(this);
}

InEnglish::~InEnglish() {
    QCoreApplication::removeTranslator(this);
    QLocale::setDefault(usual_);
}

QString InEnglish::translate(const char* context, const char* source, const char* disambiguation,
                             int count) const {
    // A null answer would pass the question on to the chosen language.
    const QString text = QTranslator::translate(context, source, disambiguation, count);
    return text.isEmpty() ? QString::fromUtf8(source) : text;
}

} // namespace flipside
