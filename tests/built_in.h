#pragma once

#include "cli/disk/packs.h"

namespace mangala {

/// A shipped pack's game, with some options changed.
inline std::shared_ptr<const Game> builtInGame(const std::string& pack,
                                               const Values& changes = {}) {
  Diagnostics diagnostics;
  Setup setup = loadSetup(builtInPack(pack), diagnostics);
  for (const auto& [name, value] : changes) {
    setup.options = withValue(setup.options, name, value);
  }
  return setup.engine->create(setup.options).orRefuse();
}

/// Every combination of an engine's flags and choices, each with small random numbers. A file is
/// the `usual` one.
template <class Random>
std::vector<Values> optionCombinations(const Engine& engine, Random& random,
                                       const Values& usual = {}) {
  std::vector<Values> combinations{{}};
  for (const auto& field : engine.options) {
    std::vector<Values> longer;
    for (const auto& shorter : combinations) {
      std::vector<Value> values(field.choices.begin(), field.choices.end());
      if (field.kind == Field::Kind::flag) {
        values = {true, false};
      } else if (field.kind == Field::Kind::file) {
        values = {valueOf(usual, field.name)};
      } else if (field.kind == Field::Kind::number) {
        values = {field.least +
                  static_cast<int>(random.below(std::min(7, field.most - field.least + 1)))};
      }
      for (const auto& value : values) {
        longer.push_back(shorter);
        longer.back().push_back({field.name, value});
      }
    }
    combinations = longer;
  }
  return combinations;
}

} // namespace mangala
