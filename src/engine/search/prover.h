#pragma once

#include "base/proof_store.h"
#include "engine/game.h"

#include <map>

namespace mangala {

inline constexpr int defaultProofNodes = 5'000'000;

bool needsPerfectPlay(const Condition& condition);
/// Whether the condition tests a fact that needs a search, such as `best`.
bool needsProof(const Condition& condition);

/// Plays moves for proofs, and counts them against a budget. Use one `Prover` for each thread. It
/// uses no clock and no cached tables, so a proof fits its budget on every machine or on none.
class Prover {
public:
  /// Thrown when a proof has used up its budget.
  struct OverBudget {};
  /// Thrown when a claim holds for every move that was tried, but some moves could not be tried.
  struct Unproved {
    std::string why;
    /// True if the untried moves are outcomes of chance, and false if they are moves that the
    /// engine does not list.
    bool isOfChance = true;
  };

  /// The store in which callers cache whole proofs, which may be null. `context` is part of every
  /// key, and identifies the game and its options.
  struct ProofCache {
    std::shared_ptr<const ProofStore> store;
    std::string context;
  };

  Prover(const Game& game, std::uint64_t budget, ProofCache cache = {})
      : game_(&game), budget_(budget), cache_(std::move(cache)) {}
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;

  const Game& game() const { return *game_; }
  std::uint64_t budget() const { return budget_; }
  const ProofCache& cache() const { return cache_; }
  /// The nodes spent on the current proof, and on all proofs so far.
  std::uint64_t spent() const;
  std::uint64_t spentInAll() const { return spentBefore_ + spent(); }

  /// Starts a new proof from scratch, so that no result depends on an earlier proof.
  void begin();

  /// Plays the move, and adds the proved facts that the condition tests.
  Outcome play(const Position& position, const Move& move, const Condition& condition);
  /// `play` for a move inside a longer proof. It counts against the budget.
  Outcome explore(const Position& position, const Move& move, const Condition& condition);
  /// `explore` without the facts.
  Position advance(const Position& position, const Move& move);
  /// The game's exact test for a win in one. It counts as one move.
  bool canWinAtOnce(const Position& position);
  Move bestMove(const Position& position);
  /// A best move that also looks right to a learner: it takes a win at once, and delays a loss.
  /// Ties go to the move that the engine lists first, so the choice does not depend on the solver.
  Move naturalMove(const Position& position);

private:
  Solver& solver();
  void countMove();
  int valueOfExtreme(const Position& position, const Extreme& extreme);

  const Game* game_;
  std::uint64_t budget_;
  ProofCache cache_;
  std::uint64_t spentBefore_ = 0;
  /// Nodes spent outside the solver.
  std::uint64_t nodes_ = 0;
  std::unique_ptr<Solver> solver_;
  /// Cached by position and name, because every move of a turn is compared with the same extreme.
  std::map<std::pair<Position, std::string_view>, int> extremes_;
};

} // namespace mangala
