#pragma once

#include "engine/outcome.h"

#include <cstdint>
#include <functional>
#include <span>

namespace mangala {

/// What is proved of a final lead: the mover's points less the best of the others'.
struct Bounds {
  int lower = 0;
  int upper = 0;

  bool isExact() const { return lower == upper; }
  bool operator==(const Bounds&) const = default;
};

/// Keeps large tables between runs. It never fails: a table that it cannot give is rebuilt.
class TableStore {
public:
  virtual ~TableStore() = default;
  virtual bool mayHave(const std::string& key) const = 0;
  /// True only if the bytes are exactly those that were saved under the key.
  virtual bool load(const std::string& key, std::span<std::byte> bytes) const = 0;
  virtual void save(const std::string& key, std::span<const std::byte> bytes) const = 0;
};

struct Progress {
  std::uint64_t nodes = 0;
  /// Pieces in play that the endgame table covers.
  int tablePieces = 0;
  bool isBuilding = false;
};

struct SolverSettings {
  int threads = 1;
  std::size_t memoryBytes = std::size_t{8} << 20;
  /// The most pieces in play for an endgame table; 0 for none.
  int mostTablePieces = 1000;
  const TableStore* store = nullptr;
  /// It will make many small proofs under a budget, so it must count nodes as every release has.
  bool isForProofs = false;
  /// Asked now and then, on the calling thread. With one thread and no store, it is asked at the
  /// same node counts on every machine.
  std::function<bool(const Progress&)> mayGoOn = [](const Progress&) { return true; };
};

/// Exact search, a question at a time. Positions must not be over.
class Solver {
public:
  virtual ~Solver() = default;

  /// What holds without any search.
  virtual Bounds range(const Position& position) const = 0;
  /// Whether the mover can force that lead: bounds that lie wholly on one side of it. Absent if
  /// the search was told to stop.
  virtual std::optional<Bounds> test(const Position& position, int lead) = 0;
  /// A likely lead, to choose what to ask first.
  virtual int guess(const Position& /*position*/) { return 0; }
  /// The move that last proved a lower bound here, if that is remembered.
  virtual std::optional<Move> provingMove(const Position& /*position*/) { return {}; }
  /// Drops what earlier searches learnt, and restarts the count of nodes.
  virtual void forget() = 0;
  virtual Progress progress() const = 0;
};

} // namespace mangala
