#pragma once

#include "process/process.h"

#include <csignal>

/// Starting and ending a child in a process group of its own.
namespace mangala {

struct Child {
  int id = 0;
  /// Our ends of its pipes. None of them blocks, and `errors` is -1 if its stderr is ours.
  int input = -1;
  int output = -1;
  int errors = -1;
};

/// Throws `Process::NotStarted`. From then on, a signal that ends us ends the child's group first.
Child startChild(const Launch& launch);

/// Waits a moment for the child to end, and leaves it unreaped so that its id stays taken.
siginfo_t awaitEnd(int id);

void endChild(int id);

} // namespace mangala
