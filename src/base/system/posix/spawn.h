#pragma once

#include "base/system/child.h"

#include <csignal>

/// Starting and ending a child in a process group of its own.
namespace mangala {

struct Spawned {
  int id = 0;
  /// Our ends of its pipes. None of them blocks, and `errors` is -1 if its stderr is ours.
  int input = -1;
  int output = -1;
  int errors = -1;
  /// A shell that leads the child's process group, and kills the group when `lifeline` is closed.
  /// The system closes it however our process ends, so not even `kill -9` leaves the child running.
  int guard = 0;
  int lifeline = -1;
};

/// Throws `NotStarted`.
Spawned startChild(const Names& command, Wiring wiring, const std::string& folder);

/// Waits a moment for the child to end, and leaves it unreaped so that its id stays taken.
siginfo_t awaitEnd(int id);

void endChild(const Spawned& child);

} // namespace mangala
