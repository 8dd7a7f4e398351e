#pragma once

#include "check/mining/sampling.h"
#include "engine/search/prover.h"

namespace mangala {

struct BoardRequest {
  /// What the example must show, and what the lesson asks for.
  Condition subject;
  Condition task;
  /// The things that go with the subject. A failing move that does most of them is a tempting one.
  std::vector<Condition> signs;
  /// What later rules teach, and these boards should not need.
  std::vector<Condition> untaught;
};

struct TeachingBoards {
  Outcome example;
  /// Absent if play reached no position on which the task makes a fair lesson.
  std::optional<Position> lesson;
};

/// Picks small positions that play has reached. Some move of the evidence must meet the subject.
TeachingBoards findTeachingBoards(const Evidence& evidence, const BoardRequest& request,
                                  Prover& prover);

} // namespace mangala
