#pragma once

#include "check/replay/played.h"
#include "engine/search/prover.h"

/// A cache of proofs from earlier runs. It stores only what a search chose: the moves, which of
/// them pass, and the proved facts. Everything else is played through the engine again.
namespace mangala {

struct ProvedTree {
  std::vector<Attempt> attempts;
  int par = 0;
};

/// The cache for this setup's proofs. A game that reads files gets no cache, because its options do
/// not show when a file has changed.
Prover::ProofCache proofCacheFor(const Setup& setup);

/// Whether playing the lesson needs a search.
bool needsSearch(const Lesson& lesson);

/// The parts of a lesson, other than its board, that decide its tree of moves. They form part of
/// the cache key.
Json claimOf(const Lesson& lesson);

/// Returns the cached result of `prove`, or calls it and caches the result. An `OverBudget` is
/// cached too. `prove` must depend only on the prover's game and budget, the position and the
/// claim.
ProvedTree cachedProof(Prover& prover, const Position& position, const Json& claim,
                       const std::function<ProvedTree()>& prove);

std::string proofText(const Game& game, const ProvedTree& proved);
/// Returns nothing unless the text came from `proofText` and its moves can still be played.
std::optional<ProvedTree> parseProof(const Game& game, const Position& position,
                                     std::string_view text);

} // namespace mangala
