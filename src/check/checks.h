#pragma once

#include "check/replay/engine_faults.h"
#include "check/tutorial/placeholders.h"

/// The checks, grouped by the file that defines them. To add a check, declare it here and list it
/// in check_pack.cpp. A check must expect gaps in the tutorial wherever an earlier error was
/// reported.
namespace mangala {

// laws.cpp
void checkLaws(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkUnseenValues(const Tutorial& tutorial, Diagnostics& diagnostics);
/// Whether the error is a `possible` or an `optional` law whose move has not been seen. Recording
/// the games may find such a move.
bool isUnwitnessedLaw(const Tutorial& tutorial, const Diagnostic& error);

// changed_rules.cpp
void checkChangedRules(const Tutorial& tutorial, Diagnostics& diagnostics);

// rules.cpp
void checkRuleEvidence(const Tutorial& tutorial, Diagnostics& diagnostics);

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

// screen_words.cpp. `shownBy` lists the targets that are being generated, or `play`.
void checkScreenWords(const Tutorial& tutorial, const Names& shownBy, Diagnostics& diagnostics);

// options.cpp
void checkOptions(const Tutorial& tutorial, Diagnostics& diagnostics);

// external_engine.cpp. It makes the calls that `generate` and clients will make, and throws if the
// engine fails.
void checkExternalEngine(const Tutorial& tutorial, Diagnostics& diagnostics);

// contrast/contrast.cpp
void checkContrast(const Tutorial& tutorial, Diagnostics& diagnostics);

// lock.cpp. It runs last, because it suggests `accept` only if there are no other errors.
void checkLock(const Tutorial& tutorial, Diagnostics& diagnostics);

/// All the texts of one language. The checks below run once for each language that has any text.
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

// translations.cpp. `checkTranslations` runs last, because it drops repeated warnings about a file
// that is only a copy of another language.
void checkShownNumbers(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);
void checkTranslations(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// ignores.cpp
/// Drops the findings that `ignore` in game.yaml names, and reports each entry that silences
/// nothing.
Diagnostics withoutIgnored(const Tutorial& tutorial, Diagnostics diagnostics);

/// Whether there is an error that neither `ignore` nor a comment silences.
bool hasErrors(const Tutorial& tutorial, const Diagnostics& diagnostics);

/// A line of help that says how to silence this error for the named lesson or text.
std::string howToSilence(const Code& code, const std::string& name);

// truisms.cpp
/// False for a law that no combination of facts could break, such as "sown is at least 0".
bool canBeBroken(const Law& law, const std::vector<Field>& fields);

// variations.cpp
/// The other values of the option under which every board of the rule plays exactly as it does now.
std::vector<Value> unnoticedChanges(const Setup& setup, const PlayedRule& rule,
                                    const Field& option);

} // namespace mangala
