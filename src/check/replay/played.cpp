#include "check/replay/played.h"

#include <algorithm>

namespace mangala {
namespace {

/// Whether the test holds for the list of moves at any turn of the tree.
template <class Test> bool anyTurn(const std::vector<Attempt>& attempts, const Test& test) {
  return test(attempts) || std::ranges::any_of(attempts, [&](auto& attempt) {
           return !attempt.next.empty() && anyTurn(attempt.next, test);
         });
}

void addTasks(const PlayedLesson& lesson, std::vector<Attempt>& turn, std::size_t depth) {
  for (Attempt& attempt : turn) {
    attempt.task = &lesson.task(depth).condition.value();
    addTasks(lesson, attempt.next, depth + 1);
  }
}

} // namespace

void PlayedLesson::setAttempts(std::vector<Attempt> tree) {
  attempts = std::move(tree);
  addTasks(*this, attempts, 0);
}

std::vector<const Attempt*> shortestSolution(const std::vector<Attempt>& turn) {
  std::vector<const Attempt*> shortest;
  for (const Attempt& attempt : turn) {
    if (attempt.passes) {
      const auto solution = solutionFrom(attempt);
      shortest = shortest.empty() || solution.size() < shortest.size() ? solution : shortest;
    }
  }
  return shortest;
}

std::vector<const Attempt*> solutionFrom(const Attempt& attempt) {
  auto solution = shortestSolution(attempt.next);
  solution.insert(solution.begin(), &attempt);
  return solution;
}

std::vector<const PlayedLesson*> PlayedRule::lessons() const {
  std::vector<const PlayedLesson*> all;
  if (lesson) {
    all.push_back(&*lesson);
  }
  for (const PlayedLesson& exercise : practice) {
    all.push_back(&exercise);
  }
  return all;
}

std::vector<const Attempt*> PlayedLesson::firstMoves(bool passing) const {
  std::vector<const Attempt*> chosen;
  for (const auto& attempt : attempts) {
    if (attempt.passes == passing) {
      chosen.push_back(&attempt);
    }
  }
  return chosen;
}

std::vector<const Attempt*> PlayedLesson::everyPass() const {
  auto passes = firstMoves(true);
  for (std::size_t i = 0; i < passes.size(); ++i) {
    for (const auto& attempt : passes[i]->next) {
      if (attempt.passes) {
        passes.push_back(&attempt);
      }
    }
  }
  return passes;
}

bool PlayedLesson::isSolvable() const {
  return !anyTurn(attempts,
                  [](auto& turn) { return std::ranges::none_of(turn, &Attempt::passes); });
}

bool PlayedLesson::hasFailingMove() const {
  return anyTurn(attempts, [](auto& turn) { return !std::ranges::all_of(turn, &Attempt::passes); });
}

std::string PlayedLesson::whyNoMoveFails() const {
  if (std::ranges::all_of(source->tasks(),
                          [](auto* use) { return use->value->condition == Condition(); })) {
    return "any move will do";
  }
  return anyTurn(attempts, [](auto& turn) { return turn.size() != 1; }) ? ""
                                                                        : "only one legal move";
}

} // namespace mangala
