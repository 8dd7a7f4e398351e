#pragma once

#include "game/condition.h"

namespace mangala {

/// Something to say about a move whenever its facts meet a condition. The pack has the words.
struct Remark {
  std::string_view name;
  Condition when;
  /// False if the options rule it out. A pack then need not have a text for it.
  bool possible = true;
};

/// A text that the game's view on the site needs, such as a cell's name for screen readers.
struct Label {
  std::string_view key;
  std::vector<Field> placeholders;
};

/// What tasks and texts can say about a game.
struct Vocabulary {
  std::vector<Field> facts;
  /// Placeholders that every text may use.
  Values constants;
  /// An explanation is every remark that applies, in this order.
  std::vector<Remark> explanations;
  /// A hint is the first remark that applies.
  std::vector<Remark> hints;
  std::vector<Label> labels;
  /// The rules that forbid a move. The pack has a sentence for each.
  std::vector<std::string_view> bans{};
};

} // namespace mangala
