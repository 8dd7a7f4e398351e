#pragma once

#include "pack/text/bitext.h"

namespace mangala {

/// A translation error that can be detected without knowing the language.
struct Mistranslation {
  enum class Kind { foreignText, mixedWord, misplaced, shared, droppedSentence };

  Kind kind = Kind::misplaced;
  /// An index into the pairs.
  std::size_t text = 0;
  /// The index of the text that this translation seems to belong to, if that is known.
  std::optional<std::size_t> other{};
  /// The message to report, for the kinds that do not use `other`.
  Failure failure{};
};

/// Returns at most one error per text, in linear time. The pairs must be in the order of the source
/// file, because shifted rows are detected in that order.
std::vector<Mistranslation> findMistranslations(const std::vector<TextPair>& pairs,
                                                const std::string& language);

} // namespace mangala
