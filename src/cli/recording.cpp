#include "cli/recording.h"

#include "check/checks.h"
#include "check/drift/records.h"
#include "check/recording/recorder.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {

Recording recordRules(Tutorial& tutorial) {
  const Pack& pack = *tutorial.pack;
  Recording recording{.report = {pack.root}};
  Diagnostics& diagnostics = recording.report.diagnostics;
  try {
    const auto& old = tutorial.recorded.lock;
    const bool isTopUp = old && tutorial.recorded.changes.empty();
    RulesLock lock = recordGames(pack, tutorial.boards, old ? &*old : nullptr, isTopUp,
                                 changesOnceRecorded(tutorial));
    std::size_t moves = 0;
    std::ranges::for_each(lock.trees, [&](auto& tree) { moves += tree.turns.size() - 1; });
    recording.summary = fmt::format("{} recorded, from {}", counted(moves, "move"),
                                    counted(lock.trees.size(), "board"));
    std::string text = rulesLockText(lock);
    tutorial.recorded = {RecordedPlay::State::current, std::move(lock)};
    playRecordedGamesAndLaws(tutorial);
    checkLaws(tutorial, diagnostics);
    // The games were recorded a moment ago, so any change means that the engine keeps some state.
    checkChangedRules(tutorial, diagnostics);
    recording.text = std::move(text);
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(engineFault(failure, pack.setup, tutorial.rules, tutorial.allLessons()));
  }
  diagnostics = inReadingOrder(std::move(diagnostics));
  return recording;
}

} // namespace mangala
