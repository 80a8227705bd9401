#include "controller/core/engines/ggf_clock.h"

#include "model/records/notation.h"
#include "model/records/property_scanner.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace flipside {
namespace {

/// `[[[days.]hours:]minutes:]seconds`, without the flags that may follow a comma.
std::optional<GgfClock::Time> readGgfTime(const QString& text) {
    static const QRegularExpression form(
        R"(^(?:(?:(?:(\d+)\.)?(\d+):)?(\d+):)?(\d+\.?\d*|\.\d+)(?:,.*)?$)");
    const auto match = form.match(text.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto part = [&](int index) { return match.captured(index).toDouble(); };
    constexpr double year = 365 * 24 * 3600;
    const double seconds = ((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4);
    return GgfClock::Time(std::llround(1000 * std::min(seconds, year)));
}

} // namespace

GgfClock::GgfClock(const QString& ggf) {
    const std::string text = ggf.toStdString();
    PropertyScanner scanner(text);
    if (!scanner.findGame()) {
        return;
    }
    const PropertyNode node = scanner.readNode();
    for (const auto& [side, key] : {std::pair{Side::Black, "TB"}, {Side::White, "TW"}}) {
        dials_[side] = readDial(QString::fromUtf8(node.text(node.find(key) ? key : "TI")));
    }
    for (const PlacedProperty& property : node.properties) {
        if (property.key == "B" || property.key == "W") {
            press(*readSide(property.key),
                  timeOfMove(QString::fromStdString(property.value())).value_or(Time()));
        }
    }
}

std::optional<GgfClock::Dial> GgfClock::readDial(const QString& text) {
    const auto part = [&](int index) {
        return readGgfTime(text.section('/', index, index)).value_or(Time());
    };
    const Dial dial{
        .left = part(0) > Time() ? part(0) : part(1), .increment = part(1), .extension = part(2)};
    return dial.left > Time() ? std::optional(dial) : std::nullopt;
}

std::optional<GgfClock::Time> GgfClock::left(Side side) const {
    return dials_[side] ? std::optional(dials_[side]->left) : std::nullopt;
}

void GgfClock::press(Side side, Time taken) {
    if (auto& dial = dials_[side]) {
        dial->left -= taken;
        if (dial->left < Time()) {
            dial->left = std::max(dial->left + std::exchange(dial->extension, {}), Time());
        }
        dial->left += dial->increment;
    }
}

std::optional<GgfClock::Time> GgfClock::timeOfMove(const QString& move) {
    return readGgfTime(move.section('/', 2, 2));
}

QString GgfClock::withTime(QString ggf, std::chrono::seconds time) {
    static const QRegularExpression clock(R"(\bT[IBW]\[[^\]]*\])");
    ggf.remove(clock);
    return ggf.insert(
        ggf.indexOf(']') + 1,
        QString("TI[%1:%2]").arg(time.count() / 60).arg(time.count() % 60, 2, 10, QChar('0')));
}

} // namespace flipside
