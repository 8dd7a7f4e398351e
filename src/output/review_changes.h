#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// A message of `check` as HTML, with the names that it has in backticks set as code.
std::string messageMarkup(std::string_view message);

/// A section of the review page for each change of rule, with its board before and after the
/// change.
std::string changedRuleSections(const Tutorial& tutorial, const Translator& t);

} // namespace mangala
