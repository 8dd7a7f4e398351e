#pragma once

#include "base/strings.h"
#include "engine/cells.h"

namespace mangala {

/// A command that only one engine has: `mangala NAME BOARD ARGUMENT… [--json]`.
struct GameCommand {
  struct Argument {
    std::string name;
    std::string help;
  };
  /// What to print with and without `--json`.
  using Output = std::pair<Json, std::string>;

  std::string name;
  std::string summary;
  std::vector<Argument> arguments;
  std::string example;
  /// The error message for a game of another engine.
  std::string whyUnavailable;
  Result<Output> (*run)(const Values& options, const Position&, const Names& arguments);
};

/// The facts and details of an external engine's move, worked out from its two boards.
struct Measures {
  Values facts;
  std::function<Json()> details;
};

/// What an engine offers besides playing. `Game` uses none of this, and most engines have none.
struct Extras {
  std::vector<GameCommand> commands{};
  /// The fields that `mangala outcome --extras` adds to the JSON of a legal or forbidden move.
  std::function<Json(const Values& options, const Position& before, const Move&)> outcomeFields{};
  /// Data from the pack's files for the game's TypeScript, which gets it as `ENGINE_DATA`.
  std::function<Json(const Values& options)> clientData{};
  /// The engine's board at a given width, which an external engine's look.yaml can use by name.
  std::function<CellLayout(int width)> layout{};
  /// Lets an external engine that is `like` this one leave out its facts and pieces. The outcome
  /// has no facts yet. `path` is empty unless the external engine gave a path.
  std::function<Result<Measures>(const Values& options, const Outcome&,
                                 const std::vector<int>& path)>
      measure{};
};

} // namespace mangala
