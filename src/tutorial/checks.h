#pragma once

#include "tutorial/tutorial.h"

/// Each check reads a replayed tutorial, which may have gaps where errors were reported.
namespace mangala {

// check_boards.cpp
void checkExamples(const Tutorial& tutorial, Diagnostics& diagnostics);
void checkLessons(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_text_keys.cpp
void checkTextKeys(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_placeholders.cpp
void checkPlaceholders(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_numbers.cpp
void checkTypedNumbers(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_options.cpp
void checkOptions(const Tutorial& tutorial, Diagnostics& diagnostics);

// check_lock.cpp. It runs last, since it asks for `accept` only if nothing else is wrong.
void checkLock(const Tutorial& tutorial, Diagnostics& diagnostics);

} // namespace mangala
