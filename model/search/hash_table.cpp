#include "model/search/hash_table.h"

#include <bit>
#include <new>

namespace flipside {

HashTable::HashTable(std::size_t bytes)
    : mask_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Entry), 1)) - 1) {}

void HashTable::beginSearch() {
    if (entries_ && ++generation_ != 0) {
        return;
    }
    // Unlike new, calloc leaves the pages untouched, so a shallow search pays for the few it uses.
    entries_.reset(static_cast<Entry*>(std::calloc(mask_ + 1, sizeof(Entry))));
    if (!entries_) {
        throw std::bad_alloc();
    }
    generation_ = 1;
}

} // namespace flipside
