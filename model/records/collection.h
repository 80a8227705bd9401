#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace flipside {

struct ListedGame;

/// Games arrive in batches, which are then shared and never moved.
using GameBatch = std::shared_ptr<const std::deque<ListedGame>>;

/// Games from any number of files, in the order in which they came. A copy is cheap, and may go to
/// another thread.
class Collection {
public:
    void add(GameBatch batch) { batches_.push_back(std::move(batch)); }
    /// Takes out the games of one file.
    void drop(const std::string& path);

    const std::vector<GameBatch>& batches() const { return batches_; }
    bool empty() const { return batches_.empty(); }
    /// The number of games from one file.
    int countIn(const std::string& path) const;

private:
    std::vector<GameBatch> batches_;
};

} // namespace flipside
