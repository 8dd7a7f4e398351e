#include "check/replay/engine_faults.h"

#include <nlohmann/json.hpp>
#include <set>

namespace mangala {

Diagnostic engineFault(const EngineFailure& failure, const Span& span) {
  const auto& report = failure.report();
  return {report.fact.empty() ? codes::engineFailed : codes::badFact, span,
          report.fact.empty() ? failure.what() : report.what, failure.drawing()};
}

Diagnostic engineFault(const EngineFailure& failure, const Setup& setup,
                       const std::vector<PlayedRule>& rules,
                       const std::vector<const PlayedLesson*>& lessons) {
  const auto isThere = [&](const Position& position) {
    return compactJson(setup.game->writeBoard(position)) == failure.report().board;
  };
  for (const PlayedRule& rule : rules) {
    for (const auto& [example, outcome] : rule.examples) {
      if (outcome && isThere(outcome->before)) {
        return engineFault(failure, example->board.value().span);
      }
    }
  }
  for (const PlayedLesson* lesson : lessons) {
    if (lesson->position && isThere(*lesson->position)) {
      return engineFault(failure, lesson->source->board.value().span);
    }
  }
  return engineFault(failure, setup.external ? setup.external->span : setup.idSpan);
}

bool isEngineFault(const Diagnostic& diagnostic) {
  return diagnostic.code.name == codes::engineFailed.name ||
         diagnostic.code.name == codes::badFact.name;
}

void dropRepeatedFaults(Diagnostics& diagnostics) {
  std::set<std::string> seen;
  std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    return isEngineFault(diagnostic) && !seen.insert(diagnostic.message).second;
  });
}

} // namespace mangala
