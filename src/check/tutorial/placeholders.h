#pragma once

#include "check/tutorial/tutorial.h"
#include "pack/text/branches.h"

namespace mangala {

/// One text in one language, with all that is needed to judge its placeholders.
struct TextInUse {
  std::string key;
  const Catalog* catalog = nullptr;
  const Text* text = nullptr;
  const Message* message = nullptr;
  /// The message itself, if it is in the source language or that one is unusable.
  const Message* source = nullptr;
  /// Null for a key of the team's own.
  const TextSlot* slot = nullptr;
  /// A key of the team's own may use whatever its source text does.
  std::vector<Placeholder> allowed;

  /// Where the placeholder, or failing that the piece of text, stands.
  Span placeOf(const std::string& name) const;
  std::vector<DroppedBranch> droppedBranches() const;
};

std::vector<TextInUse> textsInUse(const Tutorial& tutorial, const Wording& wording);

/// `capture` for `capture`, `lessonCapture` and the like; null if it stands for no fact.
const Field* factBehind(const Game& game, const std::string& placeholder);

/// Whether the message uses the placeholder, in any branch.
bool usesPlaceholder(const Message& message, std::string_view name);

/// The placeholders of a key that `generate` fills in.
Arguments fixedArguments(const Tutorial& tutorial, const std::string& key);

} // namespace mangala
