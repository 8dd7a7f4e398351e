#include "search/forcing.h"

#include "core/words.h"

#include <algorithm>

namespace mangala {

namespace {

/// A task is about the learner's own move, but a win is a win whoever moves last.
bool isMetByEnding(const Condition& goal, const Values& ending) {
  if (goal.kind == Condition::Kind::any) {
    return std::ranges::any_of(goal.parts, [&](auto& part) { return isMetByEnding(part, ending); });
  }
  const Values tested = comparisons(goal);
  const bool isAboutTheResult =
      findNamed(tested, "result") != nullptr && std::ranges::all_of(tested, [](auto& fact) {
        return fact.name == "result" || fact.name == "endsGame";
      });
  return isAboutTheResult && holds(goal, ending);
}

} // namespace

bool Forcing::isMetByTheEnd(const Outcome& reply) const {
  return isMetByEnding(goal_,
                       withEndingFacts({.before = {{}, learner_}, .winner = reply.winner}).facts);
}

bool Forcing::forcesAfterReply(const Outcome& reply, int moves) {
  return reply.after.isOver() ? isMetByTheEnd(reply) : forces(reply.after, moves);
}

bool Forcing::forces(const Position& position, int moves) {
  if (position.isOver() || (moves == 0 && position.mover == learner_)) {
    return false;
  }
  if (const auto found = known_.find({position, moves}); found != known_.end()) {
    return found->second;
  }
  const auto legal = prover_->game().legalMoves(position);
  const auto works = [&](const Move& move) {
    const Outcome outcome = prover_->explore(position, move, goal_);
    return holds(goal_, outcome.facts) || forces(outcome.after, moves - 1);
  };
  const auto fails = [&](const Move& move) {
    return forcesAfterReply(prover_->explore(position, move, {}), moves);
  };
  return known_[{position, moves}] = position.mover == learner_ ? std::ranges::any_of(legal, works)
                                                                : std::ranges::all_of(legal, fails);
}

std::optional<int> Forcing::par(const Position& position, int most) {
  for (int moves = 0; moves <= most; ++moves) {
    if (forces(position, moves)) {
      return moves;
    }
  }
  return std::nullopt;
}

std::vector<Outcome> Forcing::defence(Position position, int most) {
  std::vector<Outcome> replies;
  while (!position.isOver() && position.mover != learner_) {
    std::vector<Outcome> choices;
    for (const auto& move : prover_->game().legalMoves(position)) {
      choices.push_back(prover_->explore(position, move, {}));
    }
    replies.push_back(std::ranges::max(choices, {}, [&](const Outcome& reply) {
      return reply.after.isOver() && isMetByTheEnd(reply)
                 ? -1
                 : par(reply.after, most).value_or(most + 1);
    }));
    position = replies.back().after;
  }
  return replies;
}

} // namespace mangala
