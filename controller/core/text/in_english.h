#pragma once

#include <QLocale>
#include <QTranslator>

namespace flipside {

/// While it lives, texts are English whatever the language. JSON must be the same in all.
class InEnglish : public QTranslator {
public:
    InEnglish();
    ~InEnglish() override;
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;

private:
    QLocale usual_;
};

} // namespace flipside
