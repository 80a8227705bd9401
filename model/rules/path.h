#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace flipside {

/// The hashes of the earlier positions that could still come back, for games that ban repetition.
/// In other games it stays empty, and stepping along it compiles to nothing.
class Path {
public:
    /// True if nothing that came before can bear on the game from here.
    bool isFresh() const { return begin_ == hashes_.size(); }

    int size() const { return static_cast<int>(hashes_.size() - begin_); }

    bool contains(std::uint64_t hash) const {
        return std::find(hashes_.begin() + static_cast<std::ptrdiff_t>(begin_), hashes_.end(),
                         hash) != hashes_.end();
    }

    /// Takes a move for good.
    template <class Position, class Cell>
    void advance(const Position& from, Cell move) {
        if constexpr (Position::bansRepetition) {
            if (from.isReversible(move)) {
                hashes_.push_back(from.hash());
            } else {
                *this = {};
            }
        }
    }

    /// Takes a move for as long as it lives.
    template <class Position>
    class Step {
    public:
        template <class Cell>
        Step(Path& path, const Position& from, Cell move) : path_(path), begin_(path.begin_) {
            if constexpr (Position::bansRepetition) {
                path.hashes_.push_back(from.hash());
                if (!from.isReversible(move)) {
                    path.begin_ = path.hashes_.size();
                }
            }
        }
        ~Step() {
            if constexpr (Position::bansRepetition) {
                path_.hashes_.pop_back();
                path_.begin_ = begin_;
            }
        }
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;

    private:
        Path& path_;
        std::size_t begin_;
    };

private:
    std::vector<std::uint64_t> hashes_;
    std::size_t begin_ = 0;
};

} // namespace flipside
