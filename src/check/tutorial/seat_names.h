#pragma once

#include "pack/text/translator.h"

/// A pack may name its seats, with the texts `SeatName1`, `SeatName2` and so on. The names are
/// written into the built-in words that mention a player, so the code that shows those words works
/// the same with and without names.
namespace mangala {

std::string seatNameKey(int player);

inline bool hasSeatNames(const Translator& t) {
  return t.has(seatNameKey(1));
}

/// The built-in words that the names replace, by key. Each picks its name by the argument `player`.
/// Empty if the seats have no names.
std::map<std::string, Message> wordsWithSeatNames(const Translator& t);

} // namespace mangala
