#pragma once

#include "tutorial/tutorial.h"

namespace mangala {

/// The other values of an option under which the rule's boards all play as they do now.
std::vector<Value> unnoticedChanges(const Setup& setup, const PlayedRule& rule,
                                    const Field& option);

} // namespace mangala
