#pragma once

#include "check/replay/played.h"

namespace mangala {

/// `engine-failed`, or `bad-fact`.
Diagnostic engineFault(const EngineFailure& failure, const Span& span);

/// The same at the pack's board that it failed on, or if it is none of them, at `engine`.
Diagnostic engineFault(const EngineFailure& failure, const Setup& setup,
                       const std::vector<PlayedRule>& rules,
                       const std::vector<const PlayedLesson*>& lessons);

bool isEngineFault(const Diagnostic& diagnostic);

/// An engine that has stopped fails on every board alike, so each such fault is kept once.
void dropRepeatedFaults(Diagnostics& diagnostics);

} // namespace mangala
