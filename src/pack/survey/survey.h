#pragma once

#include "engine/external/calls.h"

#include <map>

/// Finds out by play what game.yaml and look.yaml must say about an external engine.
namespace mangala {

/// The values that one field of `applyMove` has had, apart from null.
struct SeenField {
  std::size_t flags = 0;
  std::size_t numbers = 0;
  std::size_t words = 0;
  std::size_t others = 0;
  int least = 0;
  int most = 0;
  /// Holds at most one more than `mostChoices`.
  std::set<std::string> choices{};
};

/// A field with more different words than this names a cell or a move, and is no fact.
inline constexpr std::size_t mostChoices = 14;

struct SeenKind {
  /// How often such a piece appeared on a cell, by the player who had moved.
  std::map<Player, int> arrivals{};
  bool isHeap = false;
  bool hasNumeral = false;
  bool hasLetter = false;
};

struct SeenZone {
  /// Every piece in the zone had an `ofPlayer`.
  bool isPerPlayer = true;
  std::set<std::string> kinds{};
};

struct Survey {
  int players = 1;
  bool hasChance = false;
  bool hasSecrets = false;
  bool hasScore = false;
  /// `getValidMoves` or `getPlayer` threw on a finished board, or for a player whose turn it was
  /// not.
  bool mindsTheTurn = false;
  /// The number of answers of `applyMove`, and their fields.
  std::size_t moves = 0;
  std::map<std::string, SeenField> fields{};
  /// The values that `winner` has had, up to the number of players.
  std::set<Player> winners{};
  /// The lists of several players that `winner` has had.
  std::set<std::set<Player>> sharedWins{};
  std::map<std::string, SeenKind> kinds{};
  /// Each cell that a piece has stood on.
  std::set<int> cells{};
  std::map<std::string, SeenZone> zones{};
  SortedJson initialBoard{};
  /// The cells that held a piece, on some of the boards.
  std::vector<std::set<int>> occupied{};
  /// The cells from and to which a single piece has gone.
  std::set<std::pair<int, int>> steps{};
  /// Every move was the index of a cell that held a piece.
  bool areMovesCells = true;

  /// Takes note of an answer. An answer that breaks the contract is passed over, because the game
  /// that is built from the survey reports it better.
  void note(const Call& call, const Answer& answer);
};

/// Plays some random games. `calls` must already pass each answer to the survey's `note`. Throws an
/// `EngineFailure` if the engine cannot be started, or throws.
void surveyByPlay(Calls& calls, bool isModule, Survey& survey);

} // namespace mangala
