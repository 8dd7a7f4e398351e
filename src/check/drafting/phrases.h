#pragma once

#include "pack/pack.h"

/// Puts conditions into plain English, from the names of the facts and their `about`.
namespace mangala {

/// "landingCount" and "landing_count" both give "landing count".
std::string wordsOfName(std::string_view name);

/// A clause in the present tense that speaks to the mover: "you take a piece and you move again". A
/// constant of the game becomes its placeholder.
std::string phraseOf(const Game& game, const Condition& condition,
                     const std::vector<Recollection>& recollections = {});

} // namespace mangala
