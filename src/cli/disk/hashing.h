#pragma once

// Includes xxHash as a header-only library. Forced inlining is off, because g++ fails on it at -Og.
#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1
#include <xxhash.h>
