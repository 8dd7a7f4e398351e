#include "games/sowing/solver/solver.h"

#include "games/sowing/solver/endgame_builder.h"
#include "games/sowing/solver/search.h"

#include <fmt/format.h>
#include <map>
#include <mutex>

namespace mangala::sowing {
namespace {

/// The best endgame table size is not known in advance. So the solver starts with a small table,
/// and builds the next size once it has searched for about as long as that build takes.
template <class Row> class SowingSolver final : public Solver {
public:
  SowingSolver(const Rules& rules, SolverSettings settings)
      : rules_(rules), packed_(rules), settings_(std::move(settings)),
        tuning_(settings_.isForProofs ? forProofs : quickest),
        largest_(std::min(
            settings_.mostTablePieces,
            stonesThatFit(rules.pits, tableShare * static_cast<double>(settings_.memoryBytes)))) {
    adopt(build(firstStones(), [] { return true; }));
  }

  Bounds range(const Position& position) const override {
    const int stones = packed_.pack(position).stones;
    return {leadSoFar(position) - stones, leadSoFar(position) + stones};
  }

  int guess(const Position& position) override {
    return leadSoFar(position) + Search<Row>(tables(), [&] {
                                   return settings_.mayGoOn(progress());
                                 }).guess(packed_.pack(position));
  }

  std::optional<Move> provingMove(const Position& position) override {
    const auto pit = Search<Row>(tables(), {}).provingPit(packed_.pack(position));
    return pit ? std::optional(std::to_string(rules_.firstPit(position.mover) + *pit))
               : std::nullopt;
  }

  std::optional<Bounds> test(const Position& position, int lead) override {
    const int banked = leadSoFar(position);
    for (isStopped_ = false; !isStopped_;) {
      if (const auto bound = searchUntilOutgrown(packed_.pack(position), lead - banked)) {
        const Bounds widest = range(position);
        return *bound + banked >= lead ? Bounds{*bound + banked, widest.upper}
                                       : Bounds{widest.lower, *bound + banked};
      }
      if (!isStopped_) {
        grow();
      }
    }
    return std::nullopt;
  }

  void forget() override {
    transpositions_.reset();
    nodes_ = 0;
    nodesAtGrowth_ = 0;
    if (tableStones() != firstStones()) {
      adopt(build(firstStones(), [] { return true; }));
    }
  }

  Progress progress() const override { return {nodes_, tableStones()}; }

private:
  /// The endgame table's share of the memory. The rest is for the transposition table.
  static constexpr double tableShare = 0.7;
  static constexpr double firstTable = 2e4;
  /// One search node costs about as much as reading this many table entries from the cache.
  static constexpr double readPerNode = 200;
  /// The table sizes worth caching. Smaller tables are quicker to build than to load, and larger
  /// tables are about as quick to build as to save.
  static constexpr double leastStored = 1e6;
  static constexpr double mostStored = 2e8;

  /// An endgame table, and the estimates that are fitted to it.
  struct Knowledge {
    Endgame<Row> endgame;
    std::optional<Estimator<Row>> estimator{};
  };

  struct Shared {
    std::once_flag built;
    std::shared_ptr<const Knowledge> table;
  };

  int firstStones() const { return std::min(largest_, stonesThatFit(rules_.pits, firstTable)); }

  int leadSoFar(const Position& position) const {
    return position.state[rules_.store(position.mover)] -
           position.state[rules_.store(opponent(position.mover))];
  }

  /// Returns the cache key, which includes everything that a table depends on.
  std::string keyOf(int stones) const {
    return fmt::format("sowing-p{}-{:d}{:d}{:d}{:d}{}{}-n{}", rules_.pits, rules_.firstStoneStays,
                       rules_.skipOpponentStore, rules_.extraTurn, rules_.evenCapture,
                       static_cast<int>(rules_.emptyPitCapture), static_cast<int>(rules_.remainder),
                       stones);
  }

  const TableStore* storeFor(int stones) const {
    const double size = positionCount(rules_.pits, stones);
    return size >= leastStored && size <= mostStored ? settings_.store : nullptr;
  }

  /// Returns null if `mayGoOn` stopped the build.
  std::shared_ptr<const Knowledge> build(int stones, const std::function<bool()>& mayGoOn) {
    if (!settings_.isForProofs) {
      return buildAnew(stones, mayGoOn);
    }
    // Poll even if the table exists, so that a verdict does not depend on which proof built it.
    if (!mayGoOn()) {
      return nullptr;
    }
    const auto& shared = kept_[stones] = sharedTable(keyOf(stones));
    std::call_once(shared->built, [&] { shared->table = buildAnew(stones, [] { return true; }); });
    return shared->table;
  }

  /// Returns the same object to all solvers that use the key, as long as one of them holds it.
  static std::shared_ptr<Shared> sharedTable(const std::string& key) {
    static std::mutex guard;
    static std::map<std::string, std::weak_ptr<Shared>> tables;
    const std::scoped_lock held(guard);
    auto shared = tables[key].lock();
    tables[key] = shared = shared ? shared : std::make_shared<Shared>();
    return shared;
  }

  std::shared_ptr<const Knowledge> buildAnew(int stones,
                                             const std::function<bool()>& mayGoOn) const {
    const auto made = std::make_shared<Knowledge>(Knowledge{{rules_.pits, stones}});
    const auto bytes = std::as_writable_bytes(made->endgame.values.all());
    const TableStore* store = storeFor(stones);
    if (store == nullptr || !store->load(keyOf(stones), bytes)) {
      if (!EndgameBuilder<Row>(packed_, made->endgame).build(settings_.threads, mayGoOn)) {
        return nullptr;
      }
      if (store != nullptr) {
        store->save(keyOf(stones), bytes);
      }
    }
    made->estimator.emplace(packed_, made->endgame);
    return made;
  }

  int tableStones() const { return known_->endgame.stones(); }

  void adopt(std::shared_ptr<const Knowledge> table) {
    known_ = std::move(table);
    nodesAtGrowth_ = nodes_;
    const double size = positionCount(rules_.pits, tableStones());
    next_ = std::min(
        largest_, std::max(tableStones() + 1, stonesThatFit(rules_.pits, tuning_.growth * size)));
    // Skip a table that is only one stone short of the largest, because it would soon be replaced.
    next_ = next_ + 1 == largest_ ? largest_ : next_;
    const TableStore* store = storeFor(next_);
    const bool isStored = store != nullptr && store->mayHave(keyOf(next_));
    const double nodes =
        positionCount(rules_.pits, next_) / (isStored ? readPerNode : tuning_.builtPerNode);
    patience_ = next_ > tableStones() ? static_cast<std::uint64_t>(nodes) : UINT64_MAX;
  }

  /// Switches to the next larger endgame table. Frees the old table first, to limit memory.
  void grow() {
    const int stones = next_;
    const int previous = tableStones();
    adopt(build(firstStones(), [] { return true; }));
    if (auto table = build(stones, [&] { return settings_.mayGoOn({nodes_, stones, true}); })) {
      adopt(std::move(table));
      const auto smaller = std::move(transpositions_);
      tables().transpositions->inherit(*smaller);
    } else {
      isStopped_ = true;
      // Restore the previous table for later queries, but only if it can be loaded from the cache.
      if (auto earlier = build(previous, [] { return false; })) {
        adopt(std::move(earlier));
      }
    }
  }

  SearchTables<Row> tables() {
    if (!transpositions_) {
      // Make room for every node that will be searched with this endgame table. The transposition
      // table must fit beside its successor, and beside the largest endgame table.
      const double spare =
          static_cast<double>(settings_.memoryBytes) - positionCount(rules_.pits, largest_);
      const double bytes = tableStones() == largest_
                               ? spare * 3 / 4
                               : std::min(spare / 4, 16 * static_cast<double>(patience_));
      transpositions_ =
          std::make_unique<Transpositions<Row>>(rules_.pits, static_cast<std::size_t>(bytes));
    }
    return {&packed_,
            &known_->endgame,
            &known_->estimator.value(),
            transpositions_.get(),
            settings_.threads > 1 ? &busy_ : nullptr,
            tuning_};
  }

  std::optional<int> searchUntilOutgrown(const Packed<Row>& position, int target) {
    constexpr auto batch = NodeBudget::nodesBetweenPolls;
    constexpr int noBound = INT32_MIN;
    const SearchTables<Row> shared = tables();
    std::atomic<int> bound = noBound;
    std::atomic<bool> isOver = false;
    const auto run = [&](int thread, std::uint64_t mostPolls) {
      std::uint64_t polls = 0;
      Search<Row> search(shared, [&] {
        const std::uint64_t nodes = nodes_ += batch;
        if (thread == 0 && !isOver) {
          isStopped_ = !settings_.mayGoOn({nodes, tableStones()});
          isOver = isStopped_ || nodes - nodesAtGrowth_ > patience_ || bound != noBound;
        }
        return !isOver && bound == noBound && ++polls < mostPolls;
      });
      if (const auto found = search.test(position, target)) {
        bound = *found;
      }
      nodes_ += search.nodes() % batch;
    };
    // Search briefly on one thread, because most queries finish before a thread could start.
    run(0, settings_.threads > 1 ? 2 : UINT64_MAX);
    if (bound == noBound && !isOver) {
      inParallel(settings_.threads, [&](int thread) { run(thread, UINT64_MAX); });
    }
    return bound == noBound ? std::nullopt : std::optional<int>(bound);
  }

  Rules rules_;
  PackedRules<Row> packed_;
  SolverSettings settings_;
  Tuning tuning_;
  /// The number of stones in the largest table allowed, and in the next table to build.
  int largest_;
  int next_ = 0;
  std::shared_ptr<const Knowledge> known_;
  /// Shared tables by number of stones, kept because the next proof will need the same tables.
  std::map<int, std::shared_ptr<Shared>> kept_;
  std::unique_ptr<Transpositions<Row>> transpositions_;
  std::array<std::atomic<std::uint64_t>, 4096> busy_{};
  std::atomic<std::uint64_t> nodes_ = 0;
  std::uint64_t nodesAtGrowth_ = 0;
  /// The number of nodes to search before building the next table.
  std::uint64_t patience_ = 0;
  bool isStopped_ = false;
};

} // namespace

std::unique_ptr<Solver> makeSolver(const Rules& rules, const SolverSettings& settings) {
  if (rules.pits <= static_cast<int>(sizeof(NarrowRow))) {
    return std::make_unique<SowingSolver<NarrowRow>>(rules, settings);
  }
  return std::make_unique<SowingSolver<WideRow>>(rules, settings);
}

} // namespace mangala::sowing
