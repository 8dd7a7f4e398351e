#pragma once

#include "base/proof_store.h"
#include "engine/game.h"

#include <map>

namespace mangala {

inline constexpr int defaultProofNodes = 5'000'000;

bool needsPerfectPlay(const Condition& condition);
/// It tests a fact that one move alone does not give.
bool needsProof(const Condition& condition);

/// Plays moves for proofs, and counts the work. It serves one thread, and has no clock and no
/// tables from disk: whether a proof fits its budget is the same on every machine.
class Prover {
public:
  /// Thrown when a proof has used up its nodes.
  struct OverBudget {};
  /// Thrown when a claim holds on all that was tried, and that is not all that can happen.
  struct Unproved {
    std::string why;
    /// Otherwise it is for the moves that the engine does not list.
    bool isOfChance = true;
  };

  /// Where its callers keep whole proofs, if anywhere, and what sets its game apart from others.
  struct Memory {
    std::shared_ptr<const ProofStore> store;
    std::string grounds;
  };

  Prover(const Game& game, std::uint64_t budget, Memory memory = {})
      : game_(&game), budget_(budget), memory_(std::move(memory)) {}
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;

  const Game& game() const { return *game_; }
  std::uint64_t budget() const { return budget_; }
  const Memory& memory() const { return memory_; }
  /// On this proof, and on all so far.
  std::uint64_t spent() const;
  std::uint64_t spentInAll() const { return spentBefore_ + spent(); }

  /// Starts a proof afresh, so that no verdict depends on the one before.
  void begin();

  /// The outcome, with the proved facts that the condition tests.
  Outcome play(const Position& position, const Move& move, const Condition& condition);
  /// A move of a longer proof, which counts against the budget.
  Outcome explore(const Position& position, const Move& move, const Condition& condition);
  /// The same without the facts.
  Position advance(const Position& position, const Move& move);
  /// The game's `search.canWinAtOnce`, which counts as one move.
  bool canWinAtOnce(const Position& position);
  Move bestMove(const Position& position);
  /// A best move that also looks it: a win is taken at once, and a loss is put off. Otherwise it is
  /// the first that the engine lists, so that it does not depend on the solver.
  Move naturalMove(const Position& position);

private:
  Solver& solver();
  void countMove();
  int valueOfExtreme(const Position& position, const Extreme& extreme);

  const Game* game_;
  std::uint64_t budget_;
  Memory memory_;
  std::uint64_t spentBefore_ = 0;
  /// Apart from the solver's.
  std::uint64_t nodes_ = 0;
  std::unique_ptr<Solver> solver_;
  /// By position and name, since each move of a turn asks for the same.
  std::map<std::pair<Position, std::string_view>, int> extremes_;
};

} // namespace mangala
