#include "model/base/large_array.h"

#include <new>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace flipside {

LargeBlock::LargeBlock(std::size_t bytes) {
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    const std::size_t alignment = bytes > hugePage ? hugePage : cacheLine;
    std::size_t room = bytes + alignment;
    // Unlike new, calloc leaves the pages untouched.
    memory_.reset(std::calloc(room, 1));
    data_ = memory_.get();
    if (!data_) {
        throw std::bad_alloc();
    }
    std::align(alignment, bytes, data_, room);
#ifdef MADV_HUGEPAGE
    // With small pages, nearly every look-up also misses the processor's cache of addresses.
    if (alignment == hugePage) {
        madvise(data_, bytes, MADV_HUGEPAGE);
    }
#endif
}

} // namespace flipside
