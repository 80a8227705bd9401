#include "controller/core/library/store/folding.h"

#include <array>

namespace flipside {

QString folded(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded().simplified();
    plain.removeIf([](QChar letter) { return letter.isMark(); });
    // Unicode does not take these apart.
    constexpr auto letters = std::to_array<std::pair<char16_t, const char*>>({{u'ø', "o"},
                                                                              {u'ł', "l"},
                                                                              {u'đ', "d"},
                                                                              {u'ı', "i"},
                                                                              {u'ß', "ss"},
                                                                              {u'æ', "ae"},
                                                                              {u'œ', "oe"}});
    for (const auto& [letter, spelling] : letters) {
        plain.replace(QChar(letter), QLatin1String(spelling));
    }
    return plain;
}

} // namespace flipside
