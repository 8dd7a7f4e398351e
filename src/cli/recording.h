#pragma once

#include "check/check_pack.h"

/// Writes rules.lock, for `accept` and `upgrade`.
namespace mangala {

struct Recording {
  /// The new rules.lock. Empty if the engine failed.
  std::string text;
  /// For example, "120 moves recorded, from 14 boards".
  std::string summary;
  /// What the checks of the laws and of the engine found in the new games.
  PackReport report;
};

/// Records the games. The tutorial's laws are then tested on the new games.
Recording recordRules(Tutorial& tutorial);

} // namespace mangala
