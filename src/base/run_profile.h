#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace mangala {

/// Where a run's time and an external engine's calls went. `--verbose` prints it.
struct RunProfile {
  using Seconds = std::chrono::duration<double>;

  struct Row {
    std::string name;
    std::size_t calls = 0;
    Seconds time{};
  };

  /// The time on the clock while each step was the newest running step, in order of starting.
  std::vector<Row> steps;
  /// The time that the engine took to answer each function, added up over its copies.
  std::vector<Row> functions;
  int engineCopies = 0;
};

/// Returns the row with this name, and appends one if there is none.
RunProfile::Row& rowNamed(std::vector<RunProfile::Row>& rows, std::string_view name);

std::string profileText(const RunProfile& profile);

} // namespace mangala
