#pragma once

#include "base/json.h"
#include "output/targets.h"

/// The tutorial's data, in the shapes that src/client/api/types.ts declares.
namespace mangala {

/// `PackData`. Of a command, it has the answers that the rules and these puzzles need.
Json packData(const Tutorial& tutorial, const std::vector<const PlayedLesson*>& puzzles);

/// `Lesson`. It has a tree, unless the client's engine can judge the one move by itself.
Json playableLessonData(const Tutorial& tutorial, const PlayedLesson& lesson,
                        const PlayedRule* rule);

// The pieces that tutorial.json shares.
Json setupData(const Tutorial& tutorial);
Json ruleData(const Tutorial& tutorial, const PlayedRule& rule);
/// `rule` is null for a puzzle.
Json lessonData(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule);
Json hintData(const Tutorial& tutorial, const std::vector<Attempt>& turn, const PlayedRule* rule);

Json languageTraits(const std::string& code);
/// `LanguageData` of src/client/api/types.ts: the texts, and all that a client would ask of `Intl`.
Json languageData(const FinalTexts& texts);

/// For an engine that no client can run: its answers on every board that these show.
Json recordedAnswers(const Game& game, const std::vector<PlayedRule>& rules,
                     const std::vector<const PlayedLesson*>& puzzles);

/// The turn has too many moves to write out, and a client can judge them with its engine.
bool isSampled(const Tutorial& tutorial, const std::vector<Attempt>& turn);

/// Ends a file with what `write` writes. In a large pack that is left until the file is written.
void addStream(const OutputInput& input, Emitted& emitted, const std::string& path,
               void (*write)(const OutputInput&, const Sink&));

} // namespace mangala
