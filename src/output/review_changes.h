#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// A section of the review page for each change of rule, with its board before and after the
/// change.
std::string changedRuleSections(const Tutorial& tutorial, const Translator& t);

} // namespace mangala
