#pragma once

#include "report/diagnostic.h"

namespace mangala {

/// After `#`, and before the codes to silence. With no code it silences every warning.
inline constexpr std::string_view silenceWords = "mangala: ignore";

/// Drops each warning or note that a comment silences. Errors cannot be silenced.
Diagnostics withoutSilenced(Diagnostics diagnostics);

} // namespace mangala
