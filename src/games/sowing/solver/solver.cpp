#include "games/sowing/solver/solver.h"

#include "games/sowing/solver/endgame_builder.h"
#include "games/sowing/solver/search.h"

#include <fmt/format.h>
#include <map>
#include <mutex>

namespace mangala::sowing {
namespace {

/// Nobody knows beforehand how large a table a position deserves. So the solver starts small, and
/// takes the next size once it has searched for about as long as that takes to build.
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
  /// The rest of the memory is for transpositions.
  static constexpr double tableShare = 0.7;
  static constexpr double firstTable = 2e4;
  /// A node of search costs about as much as reading so many entries.
  static constexpr double readPerNode = 200;
  /// Smaller tables are quicker to build than to find, and larger ones about as quick as to write.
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

  /// Names all that a table depends on.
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

  /// Null if it was told to stop.
  std::shared_ptr<const Knowledge> build(int stones, const std::function<bool()>& mayGoOn) {
    if (!settings_.isForProofs) {
      return buildAnew(stones, mayGoOn);
    }
    // Building would ask, and a verdict must not depend on whether another proof has built it.
    if (!mayGoOn()) {
      return nullptr;
    }
    const auto& shared = kept_[stones] = sharedTable(keyOf(stones));
    std::call_once(shared->built, [&] { shared->table = buildAnew(stones, [] { return true; }); });
    return shared->table;
  }

  /// The same for all solvers that ask with the key, as long as one of them keeps it.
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
    // One that falls just short of the largest would be built for nothing.
    next_ = next_ + 1 == largest_ ? largest_ : next_;
    const TableStore* store = storeFor(next_);
    const bool isStored = store != nullptr && store->mayHave(keyOf(next_));
    const double nodes =
        positionCount(rules_.pits, next_) / (isStored ? readPerNode : tuning_.builtPerNode);
    patience_ = next_ > tableStones() ? static_cast<std::uint64_t>(nodes) : UINT64_MAX;
  }

  /// Frees the old endgame table first, to stay within the memory.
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
      // There may be more questions. This gives up at once unless the table can be read back.
      if (auto earlier = build(previous, [] { return false; })) {
        adopt(std::move(earlier));
      }
    }
  }

  SearchTables<Row> tables() {
    if (!transpositions_) {
      // Room for every node that will be searched with this table. Each size must fit beside the
      // next, and beside the largest endgame table.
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
    constexpr auto batch = Effort::nodesBetweenPolls;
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
    // Most questions are answered before a thread could start.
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
  /// Stones in the largest table allowed, and in the one to take next.
  int largest_;
  int next_ = 0;
  std::shared_ptr<const Knowledge> known_;
  /// By stones. The next proof will outgrow the same tables.
  std::map<int, std::shared_ptr<Shared>> kept_;
  std::unique_ptr<Transpositions<Row>> transpositions_;
  std::array<std::atomic<std::uint64_t>, 4096> busy_{};
  std::atomic<std::uint64_t> nodes_ = 0;
  std::uint64_t nodesAtGrowth_ = 0;
  /// Nodes to search before the next table is taken.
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
