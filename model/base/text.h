#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace flipside {

/// UTF-8 with LF endings and no byte-order mark, from UTF-8, UTF-16, UTF-32 or Latin-1 (as Windows
/// extends it) with any line endings.
std::string decodeText(std::string_view bytes);

/// Whether decoded text is really a picture, an archive or the like.
bool looksBinary(std::string_view text);

/// Turns full-width letters and digits, and typographic spaces, dashes and commas, into ASCII, and
/// drops characters that cannot be seen.
std::string foldToAscii(std::string_view text);

/// The start of some text, on one line and short enough for a message.
std::string excerpt(std::string_view text);

class LineReader {
public:
    explicit LineReader(std::string_view text) : text_(text) {}

    bool atEnd() const { return offset_ >= text_.size(); }
    /// Where the next line starts.
    std::size_t offset() const { return offset_; }

    std::string_view next() {
        const std::string_view rest = text_.substr(offset_);
        const std::string_view line = rest.substr(0, rest.find('\n'));
        offset_ += std::min(line.size() + 1, rest.size());
        return line;
    }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
};

} // namespace flipside
