#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipside {

/// A look at a part of a JSON document. A part that is missing, or of another type than was asked
/// for, reads as empty.
class JsonValue {
public:
    JsonValue() = default;
    explicit JsonValue(const nlohmann::json& value) : value_(&value) {}

    JsonValue operator[](std::string_view key) const;
    JsonValue at(std::size_t index) const;
    std::vector<JsonValue> items() const;

    bool exists() const;
    bool isList() const;
    /// A string, trimmed and with LF line endings, or a number written out.
    std::string text() const;
    /// A number of a size that games have use for, even if it is in quotes.
    std::optional<double> number() const;
    /// All 64 bits, which a double would round.
    std::optional<std::uint64_t> bits() const;

private:
    const nlohmann::json* value_ = nullptr;
};

} // namespace flipside
