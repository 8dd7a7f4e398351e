#pragma once

#include "check/replay/played.h"

namespace mangala {

/// Converts an engine's failure to the diagnostic `engine-failed` or `bad-fact`.
Diagnostic engineFault(const EngineFailure& failure, const Span& span);

/// The same, pointing at the pack's board on which the engine failed, or else at `engine` in
/// game.yaml.
Diagnostic engineFault(const EngineFailure& failure, const Setup& setup,
                       const std::vector<PlayedRule>& rules,
                       const std::vector<const PlayedLesson*>& lessons);

bool isEngineFault(const Diagnostic& diagnostic);

/// Keeps one diagnostic for each distinct failure, because an engine that has crashed fails on
/// every board.
void dropRepeatedFaults(Diagnostics& diagnostics);

} // namespace mangala
