#pragma once

#include "pack/text/bitext.h"

namespace mangala {

/// A translation that is wrong in a way that can be seen without knowing its language.
struct Mistranslation {
  enum class Kind { foreignText, mixedWord, misplaced, shared, droppedSentence };

  Kind kind = Kind::misplaced;
  /// An index into the pairs.
  std::size_t text = 0;
  /// The text whose translation this one seems to be, if that is known.
  std::optional<std::size_t> other{};
  /// What to say, for the kinds that name no other text.
  Failure failure{};
};

/// At most one finding for each text. The pairs must be in the order of the source's file, since
/// rows slip in that order. The time is linear in their number.
std::vector<Mistranslation> findMistranslations(const std::vector<TextPair>& pairs,
                                                const std::string& language);

} // namespace mangala
