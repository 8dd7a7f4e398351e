#pragma once

// xxHash as headers alone. g++ cannot honour the library's forced inlining at -Og.
#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1
#include <xxhash.h>
