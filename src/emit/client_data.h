#pragma once

#include "emit/targets.h"

/// The tutorial's data, in the shapes that src/client/api/types.ts declares.
namespace mangala {

/// `Pack`, without its `languages`.
Json packData(const Tutorial& tutorial);

// The pieces that tutorial.json shares.
Json setupData(const Tutorial& tutorial);
Json ruleData(const Tutorial& tutorial, const PlayedRule& rule);
/// `rule` is null for a puzzle.
Json lessonData(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule);

} // namespace mangala
