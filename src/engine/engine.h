#pragma once

#include "engine/description.h"
#include "engine/extras.h"
#include "engine/failure.h"
#include "engine/parts/bans.h"
#include "engine/parts/chance.h"
#include "engine/parts/drawing.h"
#include "engine/parts/many_moves.h"
#include "engine/parts/samples.h"
#include "engine/parts/scoring.h"
#include "engine/parts/search.h"
#include "engine/parts/secrets.h"

/// What a game implements: a description, five rules, and any of the optional parts in parts/.
/// Several threads may call these functions at once, and any function may throw `EngineFailure`.
namespace mangala {

/// All five functions are required. They return a `Failure` to reject what a user typed.
struct Rules {
  std::function<Position()> start;
  /// `mover` is the player that the user named, if any. Ignore it if the board says who moves.
  std::function<Result<Position>(const Json& board, std::optional<Player> mover)> readBoard;
  /// `readBoard` must accept the result. With `hasNotation`, it gets a list as "1, 2, 3".
  std::function<Json(const Position&)> writeBoard;
  /// Returns at least one move. It is not called after the game ends, or where chance moves.
  std::function<std::vector<Move>(const Position&)> listMoves;
  /// Validates and plays a typed move, and must reject any move after the game ends. The outcome
  /// has the facts in the description's order, without `endsGame` and `result`.
  std::function<Result<Outcome>(const Position&, std::string_view move)> play;
};

/// One game, with a value chosen for each option.
struct Definition {
  Description description;
  Rules rules;
  // Giving one of these four parts says that the game has that feature.
  std::optional<Chance> chance{};
  std::optional<Secrets> secrets{};
  std::optional<ManyMoves> manyMoves{};
  std::optional<Scoring> scoring{};
  // In these four parts, each function that is left out gets a default.
  Drawing drawing{};
  Search search{};
  Samples samples{};
  Bans bans{};
};

/// Shared code plays a definition through `Game`, which is declared in game.h.
class Game;
std::shared_ptr<const Game> makeGame(Definition definition);

/// A family of games that differ in their options. `engine` in game.yaml names one.
struct Engine {
  Interned name;
  std::vector<Field> options;
  /// Gets a valid value for every option, and fails if the values do not go together.
  std::function<Result<std::shared_ptr<const Game>>(const Values& options)> create;
  Extras extras{};
};

/// Reads the files that an engine's options name, such as a word list.
struct FileReader {
  /// Returns the file as UTF-8 with LF line ends.
  std::function<Result<std::string>(std::string_view name)> read = [](std::string_view name) {
    return Failure{"there is no pack to read " + quote(name) + " from"};
  };
  /// A cache for tables that are slow to build from the files. It may be null.
  std::shared_ptr<const TableStore> cache{};
};

} // namespace mangala
