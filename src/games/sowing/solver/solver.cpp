#include "games/sowing/solver/solver.h"

#include "games/sowing/solver/endgame_builder.h"
#include "games/sowing/solver/search.h"

#include <fmt/format.h>

namespace mangala::sowing {
namespace {

/// Nobody knows beforehand how large a table a position deserves. So the solver starts small, and
/// takes the next size once it has searched for about as long as that takes to build.
template <class Row> class SowingSolver final : public Solver {
public:
  SowingSolver(const Rules& rules, SolverSettings settings)
      : rules_(rules), packed_(rules), settings_(std::move(settings)),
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
    if (endgame_->stones() != firstStones()) {
      adopt(build(firstStones(), [] { return true; }));
    }
  }

  Progress progress() const override { return {nodes_, endgame_->stones()}; }

private:
  /// The rest of the memory is for transpositions.
  static constexpr double tableShare = 0.7;
  static constexpr double firstTable = 2e4;
  static constexpr double growth = 6;
  /// A node of search costs about as much as building 25 entries, or reading 200.
  static constexpr double builtPerNode = 25;
  static constexpr double readPerNode = 200;
  /// Smaller tables are quicker to build than to find, and larger ones too much to leave on a disk.
  static constexpr double leastStored = 1e6;
  static constexpr double mostStored = 3e9;

  int firstStones() const { return std::min(largest_, stonesThatFit(rules_.pits, firstTable)); }

  int leadSoFar(const Position& position) const {
    return position.state[rules_.store(position.mover)] -
           position.state[rules_.store(opponent(position.mover))];
  }

  /// Names all that a table depends on. `v1` is its layout.
  std::string keyOf(int stones) const {
    return fmt::format("sowing-v1-p{}-{:d}{:d}{:d}{:d}{}{}-n{}", rules_.pits,
                       rules_.firstStoneStays, rules_.skipOpponentStore, rules_.extraTurn,
                       rules_.evenCapture, static_cast<int>(rules_.emptyPitCapture),
                       static_cast<int>(rules_.remainder), stones);
  }

  const TableStore* storeFor(int stones) const {
    const double size = positionCount(rules_.pits, stones);
    return size >= leastStored && size <= mostStored ? settings_.store : nullptr;
  }

  /// Null if it was told to stop.
  std::unique_ptr<Endgame<Row>> build(int stones, const std::function<bool()>& mayGoOn) const {
    auto table = std::make_unique<Endgame<Row>>(rules_.pits, stones);
    const auto bytes = std::as_writable_bytes(table->values.all());
    const TableStore* store = storeFor(stones);
    if (store != nullptr && store->load(keyOf(stones), bytes)) {
      return table;
    }
    if (!EndgameBuilder<Row>(packed_, *table).build(settings_.threads, mayGoOn)) {
      return nullptr;
    }
    if (store != nullptr) {
      store->save(keyOf(stones), bytes);
    }
    return table;
  }

  void adopt(std::unique_ptr<Endgame<Row>> table) {
    endgame_ = std::move(table);
    estimator_ = std::make_unique<Estimator<Row>>(packed_, *endgame_);
    nodesAtGrowth_ = nodes_;
    const double size = positionCount(rules_.pits, endgame_->stones());
    next_ = std::min(largest_,
                     std::max(endgame_->stones() + 1, stonesThatFit(rules_.pits, growth * size)));
    // One that falls just short of the largest would be built for nothing.
    next_ = next_ + 1 == largest_ ? largest_ : next_;
    const TableStore* store = storeFor(next_);
    const bool isStored = store != nullptr && store->mayHave(keyOf(next_));
    const double nodes =
        positionCount(rules_.pits, next_) / (isStored ? readPerNode : builtPerNode);
    patience_ = next_ > endgame_->stones() ? static_cast<std::uint64_t>(nodes) : UINT64_MAX;
  }

  /// Frees the old endgame table first, to stay within the memory.
  void grow() {
    const int stones = next_;
    const int previous = endgame_->stones();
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
      const double bytes = endgame_->stones() == largest_
                               ? spare * 3 / 4
                               : std::min(spare / 4, 16 * static_cast<double>(patience_));
      transpositions_ =
          std::make_unique<Transpositions<Row>>(rules_.pits, static_cast<std::size_t>(bytes));
    }
    return {&packed_, endgame_.get(), estimator_.get(), transpositions_.get(),
            settings_.threads > 1 ? &busy_ : nullptr};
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
          isStopped_ = !settings_.mayGoOn({nodes, endgame_->stones()});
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
  /// Stones in the largest table allowed, and in the one to take next.
  int largest_;
  int next_ = 0;
  std::unique_ptr<Endgame<Row>> endgame_;
  std::unique_ptr<Estimator<Row>> estimator_;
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
