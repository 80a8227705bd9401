#include "model/records/property_scanner.h"

#include "model/base/ascii.h"
#include "model/records/notation.h"

namespace flipside {
namespace {

/// Whether a value ends like "B[f5 (;GM[Othello": never closed, it ran on into the next game.
std::size_t nextGameWithin(std::string_view value) {
    const std::size_t start = value.rfind("(;");
    const bool opensGame =
        start != std::string_view::npos && value.find(']', start) == std::string_view::npos &&
        (value.substr(start + 2).starts_with("GM[") || value.substr(start + 2).starts_with("FF["));
    return opensGame ? start : std::string_view::npos;
}

} // namespace

const PlacedProperty* PropertyNode::find(std::string_view key) const {
    const auto found = std::ranges::find(properties, key, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

std::string_view PropertyNode::text(std::string_view key) const {
    const PlacedProperty* property = find(key);
    return property ? ascii::trimmed(property->value()) : std::string_view();
}

char PropertyScanner::peek() {
    while (offset_ < text_.size() && (ascii::isSpace(text_[offset_]) || text_[offset_] == 0)) {
        ++offset_;
    }
    return offset_ < text_.size() ? text_[offset_] : '\0';
}

bool PropertyScanner::findGame() {
    while ((offset_ = text_.find('(', offset_)) != std::string_view::npos) {
        skip();
        if (peek() != ';') {
            continue;
        }
        skip();
        const std::size_t start = offset_;
        // A game may open with empty nodes, but a wink in prose opens none.
        while (peek() == ';') {
            skip();
        }
        const bool hasKey = peek() >= 'A' && peek() <= 'Z';
        while (offset_ < text_.size() && ascii::isLetter(text_[offset_])) {
            skip();
        }
        if (hasKey && peek() == '[') {
            offset_ = start;
            valuesInGame_ = 0;
            return true;
        }
    }
    offset_ = text_.size();
    return false;
}

PropertyNode PropertyScanner::readNode() {
    PropertyNode node{.offset = offset_};
    while (ascii::isLetter(peek())) {
        PlacedProperty property{{}, offset_};
        // Old SGF spells a key out, as in "AddBlack", and only its capitals count.
        for (; offset_ < text_.size() &&
               (ascii::isLetter(text_[offset_]) || ascii::isDigit(text_[offset_]));
             skip()) {
            if (text_[offset_] < 'a') {
                property.key += text_[offset_];
            }
        }
        if (property.key.empty() || !ascii::isLetter(property.key.front()) || peek() != '[') {
            if (peek() == 0) {
                node.fault = Fault::CutShort;
            } else {
                offset_ = property.offset;
            }
            return node;
        }
        while (peek() == '[') {
            auto value = readValue();
            if (!value || ++valuesInGame_ > record_limits::valuesInGame) {
                node.fault = value ? Fault::TooManyValues : Fault::CutShort;
                return node;
            }
            property.values.push_back(std::move(*value));
        }
        node.properties.push_back(std::move(property));
    }
    return node;
}

std::optional<std::string> PropertyScanner::readValue() {
    const std::size_t start = ++offset_;
    std::string value;
    for (; offset_ < text_.size() && text_[offset_] != ']'; skip()) {
        const bool isEscaped = text_[offset_] == '\\' && offset_ + 1 < text_.size();
        offset_ += isEscaped ? 1 : 0;
        if (!isEscaped || text_[offset_] != '\n') {
            value += text_[offset_];
        }
    }
    if (offset_ == text_.size()) {
        return std::nullopt;
    }
    if (const std::size_t next = nextGameWithin(text_.substr(start, offset_ - start));
        next != std::string_view::npos) {
        offset_ = start + next;
        return std::nullopt;
    }
    skip();
    return value;
}

std::string propertyText(const Property& property) {
    std::string text = property.key;
    for (const std::string& value : property.values) {
        const bool couldOpenGame = value.find("(;") != std::string::npos;
        text.append("[").append(escaped(value, couldOpenGame ? "];" : "]")).append("]");
    }
    return text;
}

} // namespace flipside
