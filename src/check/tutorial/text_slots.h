#pragma once

#include "check/replay/replay.h"
#include "pack/text/message.h"

namespace mangala {

/// A value that a client supplies when it shows a text.
struct Placeholder {
  std::string name;
  bool isNumber = false;
  /// The values that the placeholder can have. An empty list allows any value.
  Names choices{};
};

/// A text key that the tutorial uses, and the placeholders that its text may have.
struct TextSlot {
  bool isRequired = false;
  /// What needs the text, for error messages, as in "the rule `capture`".
  std::string neededBy{};
  /// Where the pack defines the rule or task that needs the text.
  std::optional<Span> origin{};
  /// `generate` fills in the `fixed` placeholders, and a client fills in the `runtime` ones.
  Arguments fixed{};
  std::vector<Placeholder> runtime{};
  /// The rule that the text describes, or null.
  const PlayedRule* rule = nullptr;
  /// The task that the text states or explains, or null.
  const Task* task = nullptr;
  /// The lesson or puzzle that always shows the text, or null.
  const PlayedLesson* lesson = nullptr;
  /// The text is built in, so overriding it in one language does not oblige the others to.
  bool isScreenWord = false;
  /// For an explanation or a hint that game.yaml declares, its condition. Otherwise null.
  const Condition* when = nullptr;
  /// For a text of a practice exercise, the exercise's rule. Otherwise null.
  const Rule* practised = nullptr;
};

using TextSlots = std::map<std::string, TextSlot>;

/// The key of an optional text that explains the notation, shown beside the list of a game's moves.
inline const std::string notationKey = "MoveNotation";

inline constexpr int mostTextsOfARule = 3;

std::string ruleTitleKey(const Rule& rule);
/// Texts count from 1.
std::string ruleTextKey(const Rule& rule, int number);
std::string taskKey(const Task& task);
std::string missKey(const Task& task);

/// The key of an optional text that words the task specially for this lesson.
std::string lessonTaskKey(const Lesson& lesson);

/// The key of an optional text that is written for this lesson's board.
std::string lessonTextKey(const Lesson& lesson);

/// The placeholder for a fact of a rule's example: `sown` for the first, then `example2Sown`.
std::string examplePlaceholder(std::size_t example, std::string_view fact);

/// The values that a flag or a choice can have.
Names wordsOf(const Field& fact);

/// The placeholders that every text may use. The game must be valid.
Arguments packConstants(const Setup& setup);

TextSlots textSlots(const Pack& pack, const std::vector<PlayedRule>& rules,
                    const std::vector<PlayedLesson>& puzzles);

} // namespace mangala
