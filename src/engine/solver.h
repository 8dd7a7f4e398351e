#pragma once

#include "engine/outcome.h"

#include <cstdint>
#include <functional>
#include <span>

namespace mangala {

/// The proved range of the final lead. The lead is the mover's points minus the highest points of
/// any other player.
struct Bounds {
  int lower = 0;
  int upper = 0;

  bool isExact() const { return lower == upper; }
  bool operator==(const Bounds&) const = default;
};

/// Caches large tables between runs. It reports no errors, because the caller can always rebuild a
/// table.
class TableStore {
public:
  virtual ~TableStore() = default;
  virtual bool mayHave(const std::string& key) const = 0;
  /// Returns true only after filling `bytes` with exactly what was saved under the key.
  virtual bool load(const std::string& key, std::span<std::byte> bytes) const = 0;
  virtual void save(const std::string& key, std::span<const std::byte> bytes) const = 0;
};

struct Progress {
  std::uint64_t nodes = 0;
  /// The endgame table covers positions with up to this many pieces in play.
  int tablePieces = 0;
  bool isBuilding = false;
};

struct SolverSettings {
  int threads = 1;
  std::size_t memoryBytes = std::size_t{8} << 20;
  /// The most pieces in play that an endgame table may cover. 0 means no table.
  int mostTablePieces = 1000;
  const TableStore* store = nullptr;
  /// The solver will prove lessons under a node budget. It must then count nodes as earlier
  /// releases did, or a pack that fitted its budget could fail.
  bool isForProofs = false;
  /// Called regularly on the calling thread. Returning false stops the search. With one thread and
  /// no store, the calls come at the same node counts on every machine.
  std::function<bool(const Progress&)> mayGoOn = [](const Progress&) { return true; };
};

/// An exact search that answers one yes-or-no question at a time. It must not be given a finished
/// position.
class Solver {
public:
  virtual ~Solver() = default;

  /// The bounds that are known without any search.
  virtual Bounds range(const Position& position) const = 0;
  /// Tests whether the mover can force at least this lead. The bounds that it returns are either
  /// all at or above the lead, or all below it. Returns nothing if the search was stopped.
  virtual std::optional<Bounds> test(const Position& position, int lead) = 0;
  /// An estimate of the lead, which callers test first.
  virtual int guess(const Position& /*position*/) { return 0; }
  /// The move that last proved a lower bound for this position, if the solver still has it.
  virtual std::optional<Move> provingMove(const Position& /*position*/) { return {}; }
  /// Clears the results of earlier searches, and resets the node count.
  virtual void forget() = 0;
  virtual Progress progress() const = 0;
};

} // namespace mangala
