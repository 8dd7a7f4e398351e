#pragma once

#include "check/replay/replay.h"
#include "pack/text/message.h"

namespace mangala {

/// A value that a client supplies when it shows a text.
struct Placeholder {
  std::string name;
  bool isNumber = false;
  /// The words that it can be; empty if it can be any.
  Names choices{};
};

/// A key that means something to the tutorial, and what its text may refer to.
struct TextSlot {
  bool isRequired = false;
  /// Who needs it, as in "the rule `capture`".
  std::string user{};
  /// Where that is written, if it is part of the pack.
  std::optional<Span> origin{};
  /// Filled in at generation.
  Arguments fixed{};
  std::vector<Placeholder> live{};
  /// The rule that it describes, if any.
  const PlayedRule* rule = nullptr;
  /// The task that it sets or explains, if any.
  const Task* task = nullptr;
  /// The lesson or puzzle that shows it whatever it quotes, if any.
  const PlayedLesson* lesson = nullptr;
  /// It has a built-in text, so no language needs it because another has it.
  bool isScreenWord = false;
  /// When it is said, if the pack chose that.
  const Condition* when = nullptr;
  /// The rule whose practice it belongs to, if any.
  const Rule* practised = nullptr;
};

using TextSlots = std::map<std::string, TextSlot>;

/// An optional text that says how moves are named, shown beside the list of a game's moves.
inline const std::string notationKey = "MoveNotation";

inline constexpr int mostTextsOfARule = 3;

std::string ruleTitleKey(const Rule& rule);
/// Texts count from 1.
std::string ruleTextKey(const Rule& rule, int number);
std::string taskKey(const Task& task);
std::string missKey(const Task& task);

/// The key under which a rule may word its lesson's task in its own way.
std::string ownTaskKey(const Lesson& lesson);

/// The key of a text for the lesson's own board.
std::string lessonTextKey(const Lesson& lesson);

/// The placeholder for a fact of a rule's example: `sown` for the first, then `example2Sown`.
std::string examplePlaceholder(std::size_t example, std::string_view fact);

/// The words that a flag or a choice can be.
Names wordsOf(const Field& fact);

/// The placeholders that every text may use. The game must be valid.
Arguments packConstants(const Setup& setup);

TextSlots textSlots(const Pack& pack, const std::vector<PlayedRule>& rules,
                    const std::vector<PlayedLesson>& puzzles);

} // namespace mangala
