#pragma once

#include "check/tutorial/tutorial.h"
#include "pack/text/branches.h"

namespace mangala {

/// One text in one language, with everything that is needed to check its placeholders.
struct TextInUse {
  std::string key;
  const Catalog* catalog = nullptr;
  const Text* text = nullptr;
  const Message* message = nullptr;
  /// The source text. It is the same as `message` in the source language, or if the source text
  /// could not be parsed.
  const Message* source = nullptr;
  /// Null for a custom key, which is one that only the team's app uses.
  const TextSlot* slot = nullptr;
  /// The placeholders that the text may use. A custom key may use any that its source text uses.
  std::vector<Placeholder> allowed;

  /// The span of a placeholder in the file, or else of any text that matches `name`.
  Span placeOf(const std::string& name) const;
  std::vector<DroppedBranch> droppedBranches() const;
};

std::vector<TextInUse> textsInUse(const Tutorial& tutorial, const Wording& wording);

/// The fact that a placeholder stands for, or null. Both `capture` and `lessonCapture` stand for
/// `capture`.
const Field* factBehind(const Game& game, const std::string& placeholder);

/// Whether the message uses the placeholder, in any branch.
bool usesPlaceholder(const Message& message, std::string_view name);

/// The placeholders of this key that `generate` fills in, with their values.
const Arguments& fixedArguments(const Tutorial& tutorial, const std::string& key);

} // namespace mangala
