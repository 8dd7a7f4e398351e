#pragma once

#include "core/parallel.h"
#include "games/sowing/solver/estimator.h"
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
};

/// One thread's alpha-beta search, with a null window and no depth limit.
///
/// Threads all start at the root, and put off a move that another is in (ABDADA).
template <class Row> class Search {
public:
  static constexpr std::uint64_t nodesBetweenPolls = 256;

  /// `mayGoOn` is asked once in `nodesBetweenPolls`.
  Search(const SearchTables<Row>& tables, std::function<bool()> mayGoOn)
      : t_(tables), mayGoOn_(std::move(mayGoOn)) {}

  std::uint64_t nodes() const { return nodes_; }

  /// A lower bound on what the mover will yet gain, if it is `target` or more, and otherwise an
  /// upper bound. Absent if told to stop.
  std::optional<int> test(const Packed<Row>& position, int target) {
    if (position.stones <= t_.endgame->stones()) {
      return t_.endgame->values[t_.endgame->numbering(position)];
    }
    const int bound = search(position, keyOf(position), target);
    return isStopped_ ? std::nullopt : std::optional(bound);
  }

  /// What the mover is likely to gain yet.
  int guess(const Packed<Row>& position) {
    return lookAhead(position, depthFor(position.stones - t_.endgame->stones()), -unbounded,
                     unbounded) /
           stone;
  }

  /// The pit that last reached a lower bound here, if the tables remember one.
  std::optional<int> provingPit(const Packed<Row>& position) const {
    const int pit = find(keyOf(position)).pit;
    return pit < t_.rules->pits() ? std::optional(pit) : std::nullopt;
  }

private:
  /// A shallow search of estimates. Depth is in quarters of a turn.
  MANGALA_FOR_EACH_CPU int lookAhead(const Packed<Row>& position, int depth, int alpha, int beta) {
    if (++glances_ % glancesANode == 0) {
      countNode();
    }
    int best = -unbounded;
    for (Row pits = filledPits(position.mover); pits != 0 && best < beta;) {
      best = std::max(best, estimate(t_.rules->play(position, takeLastPit(pits)), depth,
                                     std::max(alpha, best), beta));
    }
    return best;
  }

  static constexpr int stone = Estimator<Row>::stone;
  static constexpr int unbounded = 1 << 28;
  /// Nearer to the endgame table, sharing out moves costs more than it saves.
  static constexpr int leastSharedDistance = 3;
  /// So many steps of looking ahead cost as much as a node, and count as one.
  static constexpr std::uint64_t glancesANode = 8;
  static constexpr std::uint64_t noKey = ~std::uint64_t{0};

  struct Option {
    Child<Row> child;
    /// Its key, or its place in the endgame table.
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

    void settle(int bound, int pit) {
      bestPit = bound > best ? pit : bestPit;
      best = std::max(best, bound);
    }
  };

  void countNode() {
    if (++nodes_ % nodesBetweenPolls == 0 && !mayGoOn_()) {
      isStopped_ = true;
    }
  }

  /// An extra turn uses up less depth than a whole one, since chains of them decide games.
  [[gnu::always_inline]] int estimate(const Child<Row>& child, int depth, int alpha, int beta) {
    const int gain = stone * child.gain;
    const int left = depth - (child.again ? 1 : 4);
    if (child.position.isOver()) {
      return gain - stone * t_.rules->sweepValue(child.position);
    }
    if (left < 0 || isStopped_) {
      const int rest = (*t_.estimator)(child.position);
      return child.again ? gain + rest : gain - rest;
    }
    return child.again ? gain + lookAhead(child.position, left, alpha - gain, beta - gain)
                       : gain - lookAhead(child.position, left, gain - beta, gain - alpha);
  }

  [[gnu::always_inline]] std::uint64_t keyOf(const Packed<Row>& position) const {
    return position.stones <= t_.transpositions->mostStones() ? t_.transpositions->keyOf(position)
                                                              : noKey;
  }

  [[gnu::always_inline]] Known find(std::uint64_t key) const {
    return key == noKey ? Known() : t_.transpositions->find(key);
  }

  /// Settles the moves that need no memory, and starts to fetch what the others need.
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
      const Known known = find(option.key);
      const int least = child.valueFrom(child.again ? known.lower : known.upper);
      const int most = child.valueFrom(child.again ? known.upper : known.lower);
      if (option.key != noKey && (least >= target || most < target)) {
        options.settle(least >= target ? least : most, option.pit);
      } else {
        options.items[options.count++] = option;
      }
    }
  }

  /// The further from the endgame table, the more a good first move is worth looking for.
  int depthFor(int distance) const {
    return std::clamp((distance - 8) * 3 / 4, 1, 120 / std::max(t_.rules->pits(), 6));
  }
  [[gnu::always_inline]] void rank(int distance, int knownPit, Options& options) {
    const int depth = depthFor(distance);
    for (int i = 0; i < options.count && options.count > 1; ++i) {
      Option& option = options.items[i];
      const Child<Row>& child = option.child;
      // Taking stones off the board makes for a smaller proof, and a steady taste for the later
      // pits makes lines meet.
      option.promise = option.pit == knownPit
                           ? unbounded
                           : estimate(child, depth, -unbounded, unbounded) -
                                 child.position.stones * stone + option.pit * stone * 3 / 8;
    }
  }

  int searchChild(const Option& option, int target) {
    const Child<Row>& child = option.child;
    return child.valueFrom(search(child.position, option.key,
                                  child.again ? target - child.gain : child.gain - target + 1));
  }

  /// Searches the options in order of promise, until one reaches the target.
  [[gnu::always_inline]] void searchOptions(int target, bool isShared, Options& options) {
    for (bool isFirst = true; options.count > 0 && options.best < target && !isStopped_;
         isFirst = false) {
      Option* option = std::max_element(&options.items[0], &options.items[0] + options.count,
                                        [](auto& a, auto& b) { return a.promise < b.promise; });
      auto* claim = isShared ? &(*t_.busy)[(option->key >> 20) % t_.busy->size()] : nullptr;
      if (claim != nullptr && !isFirst && option->promise > -unbounded &&
          claim->load(std::memory_order_relaxed) == option->key) {
        option->promise = -unbounded;
        continue;
      }
      if (claim != nullptr) {
        claim->store(option->key, std::memory_order_relaxed);
      }
      options.settle(searchChild(*option, target), option->pit);
      *option = options.items[--options.count];
      if (claim != nullptr) {
        claim->store(0, std::memory_order_relaxed);
        lookUp(target, options);
      }
    }
  }

  MANGALA_FOR_EACH_CPU int search(const Packed<Row>& position, std::uint64_t key, int target) {
    const std::uint64_t nodesBefore = nodes_;
    countNode();
    Known known = find(key);
    if (key != noKey && (known.lower >= target || known.upper < target)) {
      return known.lower >= target ? known.lower : known.upper;
    }
    Options options;
    list(position, target, options);
    lookUp(target, options);
    if (options.best < target) {
      const int distance = position.stones - t_.endgame->stones();
      rank(distance, known.pit, options);
      searchOptions(target, t_.busy != nullptr && distance >= leastSharedDistance, options);
    }
    if (key != noKey && !isStopped_) {
      (options.best >= target ? known.lower : known.upper) = options.best;
      known.pit = options.best >= target ? options.bestPit : known.pit;
      t_.transpositions->store(key, known, nodes_ - nodesBefore);
    }
    return options.best;
  }

  SearchTables<Row> t_;
  std::function<bool()> mayGoOn_;
  std::uint64_t nodes_ = 0;
  std::uint64_t glances_ = 0;
  bool isStopped_ = false;
};

} // namespace mangala::sowing
