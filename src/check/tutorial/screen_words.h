#pragma once

#include "base/strings.h"

namespace mangala {

/// A word or phrase of the screens and pictures. It is built in, and a pack may override it.
struct ScreenWord {
  std::string key;
  /// The targets of `generate` that show the word, and `play`, separated by spaces. `screens` means
  /// the site and both React targets. A kind of game, such as `chance`, `teams`, `names` for named
  /// seats, or `crowd` for more than two players, limits the word to those games.
  std::string_view shownBy;
  std::string english;
  std::string turkish;

  /// The built-in text in a language, or nothing if that language is not built in.
  std::optional<std::string> in(const std::string& language) const;
};

/// Never reword a released word. Lock files store its hash, so its translations would go stale.
const std::vector<ScreenWord>& screenWords();

/// Whether a placeholder of a screen word takes text. All the others take numbers.
bool isTextArgument(std::string_view placeholder);

/// The key of the verdict on a bluff.
inline const std::string bluffKey = "LessonBluff";

} // namespace mangala
