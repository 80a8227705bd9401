#include "model/network/sealed_file.h"

#include "model/base/bitboard.h"

namespace flipside {
namespace {

std::string firstLine(const SealedFormat& format) {
    return std::string(format.kind) + ' ' + std::to_string(format.version) + '\n';
}

std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t sum = bytes.size();
    for (; bytes.size() >= sizeof sum; bytes.remove_prefix(sizeof sum)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), sizeof word);
        sum = hashBits(sum, word);
    }
    for (const char byte : bytes) {
        sum = hashBits(sum, std::uint64_t{static_cast<std::uint8_t>(byte)});
    }
    return sum;
}

} // namespace

std::string SealedWriter::seal(const SealedFormat& format) const {
    const std::uint64_t sum = checksum(body_);
    return firstLine(format).append(reinterpret_cast<const char*>(&sum), sizeof sum) + body_;
}

SealedReader::SealedReader(std::string_view bytes, const SealedFormat& format) : rest_(bytes) {
    if (!bytes.starts_with(format.kind)) {
        throw BadLearningFile("it is not a file of " + std::string(format.kind));
    }
    if (!bytes.starts_with(firstLine(format))) {
        throw BadLearningFile("it is not of version " + std::to_string(format.version));
    }
    rest_.remove_prefix(firstLine(format).size());
    if (const std::uint64_t sum = takeNumber(); sum != checksum(rest_)) {
        throw BadLearningFile("it is damaged: its checksum is wrong");
    }
}

std::string_view SealedReader::take(std::uint64_t count, std::size_t size) {
    if (count > rest_.size() / size) {
        throw BadLearningFile("it is cut short");
    }
    const std::string_view taken = rest_.substr(0, count * size);
    rest_.remove_prefix(taken.size());
    return taken;
}

std::uint64_t SealedReader::takeNumber() {
    std::uint64_t number = 0;
    take(1, sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
    return number;
}

} // namespace flipside
