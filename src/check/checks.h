#pragma once

#include "check/replay/engine_faults.h"
#include "check/tutorial/placeholders.h"

/// Each check reads a replayed tutorial, which may have gaps where errors were reported.
namespace mangala {

// rules.cpp
void checkLaws(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkGrounds(const Tutorial& tutorial, Diagnostics& diagnostics);

// boards.cpp
void checkExamples(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkLessons(const Tutorial& tutorial, Diagnostics& diagnostics);

// verdicts.cpp
void checkVerdicts(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkDuplicates(const Tutorial& tutorial, Diagnostics& diagnostics);

// text_keys.cpp
void checkTextKeys(const Tutorial& tutorial, Diagnostics& diagnostics);

// practice.cpp
void checkPractice(const Tutorial& tutorial, Diagnostics& diagnostics);

// screen_words.cpp. `shownBy` has the targets that are being generated, or `play`.
void checkScreenWords(const Tutorial& tutorial, const Names& shownBy, Diagnostics& diagnostics);

// options.cpp
void checkOptions(const Tutorial& tutorial, Diagnostics& diagnostics);

// own_engine.cpp. It asks what `generate` and clients will, and throws if the engine fails.
void checkOwnEngine(const Tutorial& tutorial, Diagnostics& diagnostics);

// lock.cpp. It runs last, since it asks for `accept` only if nothing else is wrong.
void checkLock(const Tutorial& tutorial, bool isPreview, Diagnostics& diagnostics);

/// The texts of one language, of which there is at least one.
using TextsInUse = std::vector<TextInUse>;

// placeholders.cpp
void checkPlaceholders(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);
void checkFractions(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// branches.cpp
void checkBranches(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// characters.cpp
void checkCharacters(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// numbers.cpp
void checkTypedNumbers(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// lesson_texts.cpp
void checkLessonTexts(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// mistranslations.cpp
void checkMistranslations(const Tutorial& tutorial, const TextsInUse& texts,
                          Diagnostics& diagnostics);

// translations.cpp. The second runs last, and thins out the findings in copied texts.
void checkShownNumbers(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);
void checkTranslations(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

/// Drops the findings that `ignore` in game.yaml names, and reports each entry that silences
/// nothing.
Diagnostics withoutIgnored(const Tutorial& tutorial, Diagnostics diagnostics);

/// Whether there is an error that neither `ignore` nor a comment silences.
bool hasErrors(const Tutorial& tutorial, const Diagnostics& diagnostics);

/// The help on how to silence a waivable error in the lesson or text of that name.
std::string howToWaive(const Code& code, const std::string& name);

/// False for a law that no facts could break, whatever the game: `always: { sown: { atLeast: 0 }
/// }`.
bool canBeBroken(const Law& law, const std::vector<Field>& fields);

/// The other values of an option under which the rule's boards all play as they do now.
std::vector<Value> unnoticedChanges(const Setup& setup, const PlayedRule& rule,
                                    const Field& option);

} // namespace mangala
