#pragma once

#include "games/sowing/solver/move_order.h"
#include "games/sowing/solver/transpositions.h"

#include <functional>
#include <utility>

namespace mangala::sowing {

/// What the threads of one search share.
template <class Row> struct SearchTables {
  const PackedRules<Row>* rules = nullptr;
  const Endgame<Row>* endgame = nullptr;
  const Estimator<Row>* estimator = nullptr;
  const Transpositions<Row>* transpositions = nullptr;
  /// Keys of positions that some thread is searching; null if there is one thread.
  std::array<std::atomic<std::uint64_t>, 4096>* busy = nullptr;
  Tuning tuning = quickest;
};

/// One thread's alpha-beta search, with a null window and no depth limit.
///
/// All threads start at the root, and postpone a move that another thread is searching (ABDADA).
template <class Row> class Search {
public:
  Search(const SearchTables<Row>& tables, std::function<bool()> mayGoOn)
      : t_(tables), budget_(std::move(mayGoOn)),
        order_(*tables.rules, *tables.estimator, budget_, tables.tuning) {}
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  std::uint64_t nodes() const { return budget_.nodes(); }

  /// Tests whether the mover can gain `target`. A result of `target` or more is a lower bound on
  /// the gain, and a smaller result is an upper bound. Returns nothing if the search was stopped.
  std::optional<int> test(const Packed<Row>& position, int target) {
    if (position.stones <= t_.endgame->stones()) {
      return t_.endgame->values[t_.endgame->numbering(position)];
    }
    const int bound = search(position, keyOf(position), target);
    return budget_.isSpent() ? std::nullopt : std::optional(bound);
  }

  /// Estimates the mover's future net gain, in stones.
  int guess(const Packed<Row>& position) {
    return order_.guess(position, position.stones - t_.endgame->stones());
  }

  /// Returns the pit that last proved a lower bound here, if the transposition table still has it.
  std::optional<int> provingPit(const Packed<Row>& position) const {
    const int pit = find(keyOf(position)).pit;
    return pit < t_.rules->pits() ? std::optional(pit) : std::nullopt;
  }

private:
  static constexpr int unbounded = MoveOrder<Row>::unbounded;
  /// Closer to the endgame table than this, sharing moves among threads costs more than it saves.
  static constexpr int leastSharedDistance = 3;
  static constexpr int leastDistanceForTurns = 10;
  static constexpr std::uint64_t noKey = ~std::uint64_t{0};

  struct Option {
    Child<Row> child;
    /// The child's transposition key, or its index in the endgame table.
    std::uint64_t key;
    int pit;
    int promise;
  };

  /// The moves of a position that are still to be searched, and the best bound among the others.
  struct Options {
    std::array<Option, std::min<std::size_t>(sizeof(Row), mostPits)> items;
    int count = 0;
    int best = -unbounded;
    int bestPit = 0;

    std::span<Option> left() { return {items.data(), static_cast<std::size_t>(count)}; }
    bool isOpen(int target) const { return count > 0 && best < target; }

    void settle(int bound, int pit) {
      bestPit = bound > best ? pit : bestPit;
      best = std::max(best, bound);
    }
  };

  [[gnu::always_inline]] std::uint64_t keyOf(const Packed<Row>& position) const {
    return position.stones <= t_.transpositions->mostStones() ? t_.transpositions->keyOf(position)
                                                              : noKey;
  }

  [[gnu::always_inline]] ProvedBounds find(std::uint64_t key) const {
    return key == noKey ? ProvedBounds() : t_.transpositions->find(key);
  }

  /// Lists the moves. Settles those that need no table, and prefetches the entries for the others.
  [[gnu::always_inline]] void list(const Packed<Row>& position, int target,
                                   Options& options) const {
    for (Row pits = filledPits(position.mover); pits != 0 && options.best < target;) {
      const int pit = takeLastPit(pits);
      const Child<Row> child = t_.rules->play(position, pit);
      const Packed<Row>& next = child.position;
      // Under every ending, the stones in play bound what is left to win or lose.
      if (next.isOver()) {
        options.settle(child.gain - t_.rules->sweepValue(next), pit);
      } else if (child.gain - next.stones >= target) {
        options.settle(child.gain - next.stones, pit);
      } else if (child.gain + next.stones < target) {
        options.settle(child.gain + next.stones, pit);
      } else if (next.stones <= t_.endgame->stones()) {
        const std::uint64_t place = t_.endgame->numbering(next);
        __builtin_prefetch(&t_.endgame->values[place]);
        options.items[options.count++] = {child, place, pit, 0};
      } else {
        const std::uint64_t key = keyOf(next);
        t_.transpositions->prefetch(key == noKey ? 0 : key);
        options.items[options.count++] = {child, key, pit, 0};
      }
    }
  }

  /// Settles the moves that the tables decide.
  [[gnu::always_inline]] void lookUp(int target, Options& options) const {
    const int listed = std::exchange(options.count, 0);
    for (int i = 0; i < listed && options.best < target; ++i) {
      const Option& option = options.items[i];
      const Child<Row>& child = option.child;
      if (child.position.stones <= t_.endgame->stones()) {
        options.settle(child.valueFrom(t_.endgame->values[option.key]), option.pit);
        continue;
      }
      const ProvedBounds known = find(option.key);
      const int least = child.valueFrom(child.again ? known.lower : known.upper);
      const int most = child.valueFrom(child.again ? known.upper : known.lower);
      if (option.key != noKey && (least >= target || most < target)) {
        options.settle(least >= target ? least : most, option.pit);
      } else {
        options.items[options.count++] = option;
      }
    }
  }

  [[gnu::always_inline]] void rank(int distance, int target, int knownPit, Options& options) {
    for (int i = 0; i < options.count && options.count > 1; ++i) {
      Option& option = options.items[i];
      if (option.child.position.stones > t_.endgame->stones()) {
        option.promise = option.pit == knownPit
                             ? unbounded
                             : order_.promise(option.child, option.pit, distance, target);
      }
    }
  }

  bool isTaken(const Option& option) const {
    return t_.busy != nullptr && claimOf(option).load(std::memory_order_relaxed) == option.key;
  }

  std::atomic<std::uint64_t>& claimOf(const Option& option) const {
    return (*t_.busy)[(option.key >> 20) % t_.busy->size()];
  }

  int searchChild(const Option& option, int target, bool isShared) {
    const Child<Row>& child = option.child;
    if (isShared) {
      claimOf(option).store(option.key, std::memory_order_relaxed);
    }
    const int rest = search(child.position, option.key,
                            child.again ? target - child.gain : child.gain - target + 1);
    if (isShared) {
      claimOf(option).store(0, std::memory_order_relaxed);
    }
    return child.valueFrom(rest);
  }

  /// Searches the options in order of promise, until one reaches the target.
  [[gnu::always_inline]] void searchOptions(int target, bool isShared, Options& options) {
    for (bool isFirst = true; options.isOpen(target) && !budget_.isSpent(); isFirst = false) {
      Option& option = *std::ranges::max_element(options.left(), {}, &Option::promise);
      if (isShared && !isFirst && option.promise > -unbounded && isTaken(option)) {
        option.promise = -unbounded;
        continue;
      }
      options.settle(searchChild(option, target, isShared), option.pit);
      option = options.items[--options.count];
      if (isShared) {
        lookUp(target, options);
      }
    }
  }

  /// Far from the table, one winning move can cost thousands of times more to prove than another.
  /// So the moves are searched in turns, with smaller budgets for the less promising, until one is
  /// left. The transposition table keeps what an unfinished turn has proved.
  void searchInTurns(int target, Options& options) {
    std::ranges::stable_sort(options.left(), std::greater(), &Option::promise);
    for (std::uint64_t longest = 100'000;
         options.count > 1 && options.isOpen(target) && !budget_.isSpent(); longest *= 4) {
      for (int i = 0; i < options.count && options.isOpen(target) && !budget_.isSpent(); ++i) {
        const Option& option = options.items[i];
        if (i > 0 && isTaken(option)) {
          continue;
        }
        const auto bound = budget_.within(
            longest >> 3 * i, [&] { return searchChild(option, target, t_.busy != nullptr); });
        if (bound) {
          options.settle(*bound, option.pit);
          std::shift_left(options.left().begin() + i--, options.left().end(), 1);
          --options.count;
        }
      }
    }
  }

  MANGALA_FOR_EACH_CPU int search(const Packed<Row>& position, std::uint64_t key, int target) {
    const std::uint64_t nodesBefore = nodes();
    budget_.countNode();
    ProvedBounds known = find(key);
    if (key != noKey && (known.lower >= target || known.upper < target)) {
      return known.lower >= target ? known.lower : known.upper;
    }
    Options options;
    list(position, target, options);
    const int distance = position.stones - t_.endgame->stones();
    const bool ordersEarly = distance <= t_.tuning.ordersEarlyTo;
    if (ordersEarly && options.best < target) {
      rank(distance, target, known.pit, options);
    }
    lookUp(target, options);
    if (options.best < target) {
      if (!ordersEarly) {
        rank(distance, target, known.pit, options);
      }
      if (distance >= leastDistanceForTurns) {
        searchInTurns(target, options);
      }
      searchOptions(target, t_.busy != nullptr && distance >= leastSharedDistance, options);
    }
    if (key != noKey && !budget_.isSpent()) {
      (options.best >= target ? known.lower : known.upper) = options.best;
      known.pit = options.best >= target ? options.bestPit : known.pit;
      t_.transpositions->store(key, known, nodes() - nodesBefore);
    }
    return options.best;
  }

  SearchTables<Row> t_;
  NodeBudget budget_;
  MoveOrder<Row> order_;
};

} // namespace mangala::sowing
