#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace flipside {

/// Zeroed memory whose pages cost nothing until they are touched.
class LargeBlock {
public:
    LargeBlock() = default;
    /// Throws std::bad_alloc.
    explicit LargeBlock(std::size_t bytes);

    void* data() const { return data_; }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> memory_;
    void* data_ = nullptr;
};

/// Megabytes of plain items that are read in no order. They start as zeros, on a cache line.
template <class Item>
class LargeArray {
public:
    LargeArray() = default;
    explicit LargeArray(std::size_t count) : block_(count * sizeof(Item)) {}

    bool empty() const { return block_.data() == nullptr; }
    Item& operator[](std::size_t index) { return static_cast<Item*>(block_.data())[index]; }
    const Item& operator[](std::size_t index) const {
        return static_cast<const Item*>(block_.data())[index];
    }

private:
    LargeBlock block_;
};

} // namespace flipside
