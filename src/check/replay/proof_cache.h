#pragma once

#include "check/replay/played.h"
#include "engine/search/prover.h"

/// Proofs that earlier runs have made. Only what a search chose is kept: the moves, which of them
/// pass, and the proved facts. All else is played through the engine again.
namespace mangala {

struct Proved {
  std::vector<Attempt> attempts;
  int par = 0;
};

/// Where a setup's proofs are kept, and all that they rest on besides a board and a claim. A game
/// that reads files has no store, since its options do not say what is in them.
Prover::Memory memoryFor(const Setup& setup);

/// Whether playing it out takes a search.
bool takesSearch(const Lesson& lesson);

/// All of a lesson that decides its tree, apart from the board.
Json claimOf(const Lesson& lesson);

/// What `prove` gives or gave, and its `OverBudget` too. It must depend on nothing but the
/// prover's game and budget, the position and the claim.
Proved remembered(Prover& prover, const Position& position, const Json& claim,
                  const std::function<Proved()>& prove);

std::string proofText(const Game& game, const Proved& proved);
/// Absent unless the text has the form that `proofText` gives, and its moves can be played.
std::optional<Proved> parseProof(const Game& game, const Position& position, std::string_view text);

} // namespace mangala
