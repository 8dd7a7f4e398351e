#pragma once

#include "check/drafting/suggestions.h"

/// What `suggest` prints.
namespace mangala {

std::string suggestionsText(const Pack& pack, const Suggestions& suggestions);
Json suggestionsJson(const Pack& pack, const Suggestions& suggestions);

} // namespace mangala
