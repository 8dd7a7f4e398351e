#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>

namespace mangala::sowing {

/// Counts one thread's nodes, and says when its search must unwind.
class Effort {
public:
  static constexpr std::uint64_t nodesBetweenPolls = 256;

  /// `mayGoOn` is asked once in `nodesBetweenPolls`.
  explicit Effort(std::function<bool()> mayGoOn) : mayGoOn_(std::move(mayGoOn)) {}

  std::uint64_t nodes() const { return nodes_; }
  /// Whatever a search returns from here on means nothing.
  bool isSpent() const { return isSpent_; }

  void countNode() {
    if (++nodes_ % nodesBetweenPolls == 0) {
      isCancelled_ = isCancelled_ || !mayGoOn_();
      review();
    }
  }

  /// Runs a search for about so many nodes. Absent if that was not enough.
  template <class Work> std::optional<int> within(std::uint64_t nodes, const Work& work) {
    const std::uint64_t outer = limit_;
    limit_ = std::min(outer, nodes_ + nodes);
    const int result = work();
    const bool isFinished = !isSpent_;
    limit_ = outer;
    if (!isFinished) {
      review();
    }
    return isFinished ? std::optional(result) : std::nullopt;
  }

private:
  void review() { isSpent_ = isCancelled_ || nodes_ >= limit_; }

  std::function<bool()> mayGoOn_;
  std::uint64_t nodes_ = 0;
  std::uint64_t limit_ = UINT64_MAX;
  bool isCancelled_ = false;
  bool isSpent_ = false;
};

} // namespace mangala::sowing
