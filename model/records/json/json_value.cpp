#include "model/records/json/json_value.h"

#include "model/base/ascii.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace flipside {

JsonValue JsonValue::operator[](std::string_view key) const {
    if (!value_) {
        return {};
    }
    const auto found = value_->find(key);
    return found == value_->end() ? JsonValue() : JsonValue(*found);
}

JsonValue JsonValue::at(std::size_t index) const {
    return isList() && index < value_->size() ? JsonValue((*value_)[index]) : JsonValue();
}

std::vector<JsonValue> JsonValue::items() const {
    return isList() ? std::vector<JsonValue>(value_->begin(), value_->end())
                    : std::vector<JsonValue>();
}

bool JsonValue::exists() const {
    return value_ && !value_->is_null();
}

bool JsonValue::isList() const {
    return value_ && value_->is_array();
}

std::string JsonValue::text() const {
    if (!value_ || !value_->is_string()) {
        return value_ && value_->is_number() ? value_->dump() : std::string();
    }
    std::string text(ascii::trimmed(value_->get_ref<const std::string&>()));
    std::erase(text, '\r');
    return text;
}

std::optional<double> JsonValue::number() const {
    constexpr double largest = 1e9;
    const auto number = ascii::toNumber<double>(text());
    return number && std::abs(*number) <= largest ? number : std::nullopt;
}

std::optional<std::uint64_t> JsonValue::bits() const {
    // A number with a point has passed through a double, which is exact only up to here.
    constexpr double exact = 0x1p53;
    if (value_ && value_->is_number_float()) {
        const auto number = value_->get<double>();
        return number >= 0 && number < exact && number == std::floor(number)
                   ? std::optional(static_cast<std::uint64_t>(number))
                   : std::nullopt;
    }
    return ascii::toNumber<std::uint64_t>(text());
}

} // namespace flipside
