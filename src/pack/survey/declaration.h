#pragma once

#include "base/strings.h"
#include "pack/survey/survey.h"

namespace mangala {

/// The fields of `applyMove` that can be facts.
std::vector<Field> factsOf(const Survey& survey);

/// The measured facts that the engine's functions allow, unless the engine has a fact of that name.
Names measurableIn(const Survey& survey);

struct Declaration {
  std::string id;
  EngineSource source;
  Names measured{};
  /// Names, and their conditions as they are written.
  std::vector<std::pair<std::string, Json>> explanations{};
};

/// The text of game.yaml.
std::string gameYaml(const Survey& survey, const Declaration& declaration);

} // namespace mangala
