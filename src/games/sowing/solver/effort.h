#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>

namespace mangala::sowing {

/// Counts one thread's search nodes, and tells the search when to stop.
class NodeBudget {
public:
  static constexpr std::uint64_t nodesBetweenPolls = 256;

  /// `mayGoOn` is called once every `nodesBetweenPolls` nodes.
  explicit NodeBudget(std::function<bool()> mayGoOn) : mayGoOn_(std::move(mayGoOn)) {}

  std::uint64_t nodes() const { return nodes_; }
  /// Whether the search must stop. Once this is true, the search's result is meaningless.
  bool isSpent() const { return isSpent_; }

  void countNode() {
    if (++nodes_ % nodesBetweenPolls == 0) {
      isCancelled_ = isCancelled_ || !mayGoOn_();
      review();
    }
  }

  /// Runs `work` with a budget of about `nodes` nodes. Returns nothing if the budget runs out.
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
