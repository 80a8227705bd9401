#pragma once

#include "model/records/problem.h"
#include "model/session/annotation.h"

#include <optional>
#include <string_view>

namespace flipside {

struct PlacedProperty : Property {
    std::size_t offset = 0;

    const std::string& value() const { return values.front(); }
};

struct PropertyNode {
    std::vector<PlacedProperty> properties;
    /// Why the game cannot be read beyond these, if it cannot.
    std::optional<Fault> fault;
    std::size_t offset = 0;

    const PlacedProperty* find(std::string_view key) const;
    /// Empty if there is no such property.
    std::string_view text(std::string_view key) const;
};

/// GGF opens just as SGF does. This tells them apart by a game's first properties.
bool isGgf(const PropertyNode& root);

/// The syntax that SGF and GGF share: `(;`, then `KEY[value]` items. Only SGF has escapes.
class PropertyScanner {
public:
    explicit PropertyScanner(std::string_view text) : text_(text) {}

    std::size_t offset() const { return offset_; }
    void moveTo(std::size_t offset) { offset_ = offset; }
    std::string_view rest() const { return text_.substr(offset_); }

    /// Moves past the `(;` of the next game, whatever comes before it. False if there is none.
    bool findGame();
    /// The next character that is not a space, which is not consumed; 0 at the end.
    char peek();
    void skip() { ++offset_; }

    /// The properties from here up to anything that is not one.
    PropertyNode readNode();

private:
    enum class Escapes : bool { None, Backslash };

    PropertyNode readProperties(Escapes escapes);
    std::optional<std::string> readValue(Escapes escapes);
    bool isAtRelease1Ggf() const;

    std::string_view text_;
    std::size_t offset_ = 0;
    std::size_t rootOffset_ = std::string_view::npos;
    int valuesInGame_ = 0;
};

/// Puts a backslash before each backslash and each of `specials`. Control characters become spaces,
/// because they would make the file look binary.
std::string escaped(std::string_view text, std::string_view specials);

/// `KEY[value]...`, written so that no text in a value can be taken for syntax.
std::string propertyText(const Property& property);

} // namespace flipside
