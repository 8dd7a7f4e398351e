#pragma once

#include "pack/pack.h"

/// Turns conditions and laws back into the form that rules.yaml gives them.
namespace mangala {

Json conditionAsWritten(const Condition& condition,
                        const std::vector<Recollection>& recollections = {});
Json lawAsWritten(const Law& law);

/// The `board` of an example or a lesson, followed by `player` if the board does not say who moves.
Json boardAsWritten(const Game& game, const Position& position, bool isLesson);

} // namespace mangala
