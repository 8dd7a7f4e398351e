#pragma once

#include "base/strings.h"

namespace mangala {

/// A word of the screens and pictures. It is built in, and a pack may override it.
struct ScreenWord {
  std::string key;
  /// The targets of `generate` that show it, and `play`. `screens` is the site and both React ones.
  /// With `chance` or `crowd`, only a game that has chance, or more than two players, shows it.
  std::string_view shownBy;
  std::string english;
  std::string turkish;

  /// Absent in a language that is not built in.
  std::optional<std::string> in(const std::string& language) const;
};

/// Locks hold a digest of each that a pack translates, so a released word is never reworded.
const std::vector<ScreenWord>& screenWords();

/// Whether a word's placeholder takes text. The others take numbers.
bool isTextArgument(std::string_view placeholder);

/// The verdict on a move that meets the description's `bluff`.
inline const std::string bluffKey = "LessonBluff";

} // namespace mangala
