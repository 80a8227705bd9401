#include "model/search/hash_table.h"

#include "model/base/bitboard.h"

namespace flipside {

HashTable::HashTable(std::size_t bytes)
    : mask_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) - 1) {}

void HashTable::beginSearch(const void* owner) {
    // Clear when the generation wraps, or old entries would pass for new ones.
    if (buckets_.empty() || ++generation_ == 0) {
        buckets_ = {};
        buckets_ = LargeArray<Bucket>(mask_ + 1);
        generation_ = 1;
    }
    if (!owner || owner != owner_) {
        salt_ = hashBits(0, salt_);
    }
    owner_ = owner;
}

} // namespace flipside
