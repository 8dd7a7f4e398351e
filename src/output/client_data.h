#pragma once

#include "base/json.h"
#include "output/targets.h"

/// The tutorial's data, in the shapes that src/client/api/types.ts declares.
namespace mangala {

/// Builds `PackData`. For an engine that is a command, it includes the recorded answers that the
/// rules and `puzzles` need.
Json packData(const Tutorial& tutorial, const std::vector<const PlayedLesson*>& puzzles);

/// What a game's TypeScript needs besides its options, such as a word list. Null if it needs
/// nothing.
Json engineData(const Setup& setup);

/// Builds `Lesson`. It includes a move tree, unless the client's engine can judge the move itself.
Json playableLessonData(const Tutorial& tutorial, const PlayedLesson& lesson,
                        const PlayedRule* rule);

// The functions below build parts that tutorial.json also uses.
Json setupData(const Tutorial& tutorial);
Json ruleData(const Tutorial& tutorial, const PlayedRule& rule);
/// `rule` is null for a puzzle.
Json lessonData(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule);
Json hintData(const Tutorial& tutorial, const std::vector<Attempt>& turn, const PlayedRule* rule);

Json languageTraits(const std::string& code);
/// Builds `LanguageData`: the texts, and the data that lets a client do without `Intl`.
Json languageData(const FinalTexts& texts);

/// A TypeScript module that exports `languageData`. `root` leads from it to the output folder.
std::string languageModule(const FinalTexts& texts, std::string_view root);

/// For an engine that clients cannot run: its answers on every board of these rules and puzzles.
Json recordedAnswers(const Game& game, const std::vector<PlayedRule>& rules,
                     const std::vector<const PlayedLesson*>& puzzles);

/// Whether the explanation, as it is said to the mover, prints the fact in any language.
bool prints(const Tutorial& tutorial, const Remark& remark, std::string_view fact);

/// Whether only a sample of the turn's moves is written, because there are too many. The client
/// judges the other moves with its engine.
bool isTooLongToList(const Tutorial& tutorial, const std::vector<Attempt>& turn);

/// Appends the output of `write` to a file. In a large pack, `write` runs only when the file is
/// saved, so that the text is never held in memory.
void addStream(const OutputInput& input, Emitted& emitted, const std::string& path,
               void (*write)(const OutputInput&, const Sink&));

} // namespace mangala
