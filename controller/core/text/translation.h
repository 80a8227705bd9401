#pragma once

#include <QTranslator>

namespace flipside {

enum class Language : std::uint8_t { System, English, Italian, Japanese };

/// Puts the program, and Qt's own dialogs, into a language for as long as it lives.
class Translation {
public:
    explicit Translation(Language language) { use(language); }

    /// It reaches only the texts that are made after it.
    void use(Language language);

private:
    QTranslator own_;
    QTranslator qt_;
};

} // namespace flipside
