#include "engine/search/lookahead.h"

#include "engine/lead.h"

namespace mangala {

bool Lookahead::forces(const Position& position, Player player, int lead, int depth) {
  return holds({position, player, lead, true}, depth);
}

bool Lookahead::prevents(const Position& position, Player player, int lead, int depth) {
  return holds({position, player, lead, false}, depth);
}

void Lookahead::forget() {
  known_.clear();
  knownBytes_ = 0;
  nodes_ = 0;
}

bool Lookahead::holds(const Question& question, int depth) {
  constexpr std::uint64_t nodesBetweenChecks = 256;
  const auto& [position, player, lead, isForThePlayer] = question;
  if (position.isOver()) {
    return (leadOf(*game_, position, player) >= lead) == isForThePlayer;
  }
  if (depth == 0) {
    return false;
  }
  const auto found = known_.find(question);
  Depths depths = found == known_.end() ? Depths() : found->second;
  if (depth <= depths.failed || depth >= depths.held) {
    return depth >= depths.held;
  }
  // On the asking side's turn, one move with the answer yes is enough. On the other side's turn,
  // one move with the answer no refutes it.
  const bool asks = (position.mover == player) == isForThePlayer;
  const bool isSettled = std::ranges::any_of(game_->legalMoves(position), [&](const Move& move) {
    if (++nodes_ % nodesBetweenChecks == 0 && !settings_.mayGoOn({nodes_})) {
      throw Stopped();
    }
    return holds({game_->next(question.position, move), question.player, question.lead,
                  question.isForThePlayer},
                 depth - 1) == asks;
  });
  const bool answer = isSettled == asks;
  (answer ? depths.held : depths.failed) = depth;

  constexpr std::size_t bytesOfAnEntry = 192;
  knownBytes_ += bytesOfAnEntry + sizeof(int) * position.state.size() + position.history.size();
  if (knownBytes_ > settings_.memoryBytes) {
    known_.clear();
    knownBytes_ = 0;
  }
  known_[question] = depths;
  return answer;
}

} // namespace mangala
