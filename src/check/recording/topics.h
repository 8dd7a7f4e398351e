#pragma once

#include "pack/pack.h"

namespace mangala {

/// A kind of move that a rule is about.
struct Topic {
  Condition condition;
  const Rule* rule = nullptr;
};

/// The moves that each law applies to or forbids, that each example shows, and that each rule's
/// lesson asks for.
std::vector<Topic> topicsOf(const Course& course);

/// How far the facts are from meeting the condition, or 0 if they meet it. A missing fact counts as
/// met. The search for games follows this number downhill.
int distanceTo(const Condition& condition, const Values& facts);

} // namespace mangala
