#pragma once

#include "tutorial/placeholders.h"

/// Each check reads a replayed tutorial, which may have gaps where errors were reported.
namespace mangala {

// check_rules.cpp
void checkLaws(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkGrounds(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_boards.cpp
void checkExamples(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkLessons(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_verdicts.cpp
void checkVerdicts(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkDuplicates(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_text_keys.cpp
void checkTextKeys(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_options.cpp
void checkOptions(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_lock.cpp. It runs last, since it asks for `accept` only if nothing else is wrong.
void checkLock(const Tutorial& tutorial, Diagnostics& diagnostics);

/// The texts of one language, of which there is at least one.
using TextsInUse = std::vector<TextInUse>;

// check_placeholders.cpp
void checkPlaceholders(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);
void checkFractions(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// check_branches.cpp
void checkBranches(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// check_characters.cpp
void checkCharacters(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// check_numbers.cpp
void checkTypedNumbers(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// check_lesson_texts.cpp
void checkLessonTexts(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

// check_translations.cpp. The second runs last, and thins out the findings in copied texts.
void checkShownNumbers(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);
void checkTranslations(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics);

} // namespace mangala
