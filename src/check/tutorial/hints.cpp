#include "check/tutorial/hints.h"

#include "engine/scene/scene.h"

#include <algorithm>

namespace mangala {
namespace {

/// The rule that this move demonstrates best. Among the rules whose lesson the move would pass, it
/// is the one that the fewest `rivals` would also pass.
const PlayedRule* ruleShownBy(const Tutorial& tutorial, const Outcome& outcome,
                              const std::vector<Attempt>& rivals) {
  const PlayedRule* shown = nullptr;
  std::ptrdiff_t fewest = std::ssize(rivals);
  for (const PlayedRule& rule : tutorial.rules) {
    const Condition* asked = rule.lesson ? &rule.lesson->task().condition.value() : nullptr;
    if (asked == nullptr || *asked == Condition() || needsProof(*asked) ||
        !holds(*asked, outcome.facts)) {
      continue;
    }
    const auto alike = std::ranges::count_if(
        rivals, [&](const Attempt& rival) { return holds(*asked, rival.outcome.facts); });
    if (alike <= fewest) {
      fewest = alike;
      shown = &rule;
    }
  }
  return shown;
}

/// The first rule that a later move of the learner demonstrates, or null.
const PlayedRule* rulePrepared(const Tutorial& tutorial,
                               const std::vector<const Attempt*>& solution) {
  for (std::size_t i = 1; i < solution.size(); ++i) {
    if (const auto* rule = ruleShownBy(tutorial, solution[i]->outcome, solution[i - 1]->next)) {
      return rule;
    }
  }
  for (const Outcome& later : solution.back()->line) {
    const bool isLearners = later.before.mover == solution.front()->outcome.before.mover;
    if (const PlayedRule* rule = isLearners ? ruleShownBy(tutorial, later, {}) : nullptr) {
      return rule;
    }
  }
  return nullptr;
}

/// How many moves the rule's lesson plans ahead, such as 2 for a rule about mate in two.
std::size_t plannedMoves(const PlayedRule& rule) {
  return rule.lesson && rule.lesson->source->within ? rule.lesson->par : 1;
}

/// A rule whose lesson has the same task as this rule's, and plans this many moves. It is the rule
/// itself if that fits, and null if no rule does.
const PlayedRule* ruleOfLength(const Tutorial& tutorial, const PlayedRule& like,
                               std::size_t moves) {
  const auto fits = [&](const PlayedRule& rule) {
    return rule.lesson && plannedMoves(rule) == moves &&
           rule.lesson->task().condition == like.lesson.value().task().condition;
  };
  if (fits(like)) {
    return &like;
  }
  const auto found = std::ranges::find_if(tutorial.rules, fits);
  return found != tutorial.rules.end() ? &*found : nullptr;
}

/// The right move and up to two wrong moves. They are in the engine's order, so that the order does
/// not give away the answer.
std::vector<Move> shortlistOf(const std::vector<Attempt>& turn, const Attempt& right) {
  std::vector<const Attempt*> wrong;
  for (const Attempt& attempt : turn) {
    if (!attempt.passes) {
      wrong.push_back(&attempt);
    }
  }
  std::vector<Move> moves;
  if (wrong.empty()) {
    return moves;
  }
  const auto first = static_cast<std::size_t>(&right - turn.data()) + turn.size() / 3;
  for (const Attempt& attempt : turn) {
    if (&attempt == &right || &attempt == wrong[first % wrong.size()] ||
        &attempt == wrong[(first + wrong.size() / 2) % wrong.size()]) {
      moves.push_back(attempt.outcome.move);
    }
  }
  return moves;
}

} // namespace

TurnHint hintFor(const Tutorial& tutorial, const std::vector<Attempt>& turn,
                 const PlayedRule* rule) {
  const auto solution = shortestSolution(turn);
  const Attempt& right = *solution.at(0);
  TurnHint hint{rule != nullptr ? rule : ruleShownBy(tutorial, right.outcome, turn)};
  const bool isLater = hint.rule == nullptr;
  if (isLater) {
    hint.rule = rulePrepared(tutorial, solution);
  }
  if (hint.rule != nullptr && (rule == nullptr || plannedMoves(*rule) > 1)) {
    const PlayedRule* ofLength = ruleOfLength(tutorial, *hint.rule, solution.size());
    const PlayedRule* ofOneMove = ruleOfLength(tutorial, *hint.rule, 1);
    hint.isRuleLater = isLater && (ofLength == nullptr || solution.size() == 1);
    if (ofLength != nullptr || (isLater && ofOneMove != nullptr)) {
      hint.rule = ofLength != nullptr ? ofLength : ofOneMove;
    }
  }
  // A move that only prepares the task does not show the task's facts.
  hint.cells = holds(*right.task, right.outcome.facts)
                   ? cellsOfTask(tutorial.game(), right.outcome, *right.task)
                   : cellsAffected(tutorial.game(), right.outcome);
  hint.move = right.outcome.move;
  if (hint.cells.empty()) {
    hint.among = shortlistOf(turn, right);
  }
  return hint;
}

} // namespace mangala
