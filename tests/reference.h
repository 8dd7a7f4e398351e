#pragma once

#include <fstream>
#include <nlohmann/json.hpp>

namespace mangala {

/// The lines of a file in tests/data.
inline std::vector<nlohmann::ordered_json> referenceLines(const std::string& name) {
  std::ifstream file(MANGALA_TEST_DATA "/" + name);
  std::vector<nlohmann::ordered_json> lines;
  for (std::string line; std::getline(file, line);) {
    lines.push_back(nlohmann::ordered_json::parse(line));
  }
  return lines;
}

} // namespace mangala
