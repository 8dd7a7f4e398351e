#pragma once

#include "engine/seen_pieces.h"

/// What texts.lock stores about one board of a pack. Users have committed these records, so any
/// change here needs a new lock format.
namespace mangala {

/// Marks a value whose record is a hash instead of the value.
inline constexpr char hashMark = '#';

/// The outcome of an example, or of a lesson's passing moves. It holds only what a player can see.
struct BoardRecord {
  /// A hash of the pieces before the moves, and of who moves.
  std::string board;
  /// For each move, the pieces that it changes or their hash. For a forbidden move, a hash of the
  /// ban.
  std::string after;
  /// `moves` and `score` are kept readable, so that a report can say what changed.
  std::string moves;
  std::string score;
  bool ends = false;
  /// Each fact's value, or a hash if the value is long or the moves have several values.
  std::map<std::string, std::string> facts{};

  bool operator==(const BoardRecord&) const = default;
};

/// An example with its move, a lesson with its passing moves at every turn, or a forbidden move.
struct PlayedBoard {
  const Position* position = nullptr;
  std::vector<const Outcome*> outcomes{};
  /// For a lesson whose replies come from a search, the passing moves of its first turn. Its later
  /// turns depend on which of several equally good replies the engine lists first.
  std::vector<const Outcome*> firstOfProof{};
  const ForbiddenMove* forbidden = nullptr;
};

using BoardRecorder = BoardRecord (*)(const Game&, const PlayedBoard&);

/// The board must have a forbidden move, or at least one outcome.
BoardRecord boardRecordOf(const Game& game, const PlayedBoard& board);

/// Says how the board's result differs, as in "example 1 ended 30–18, now 21–27". `name` names the
/// board. Returns an empty string if nothing differs.
std::string boardChange(const CellLayout& layout, const std::string& name, const BoardRecord& old,
                        const BoardRecord& now);

// The parts of a record that every lock format has in common.

/// Adds the text of each of the move's facts to its list, and a hash of each detail that is text.
void addFactTexts(const Game& game, const Outcome& outcome, std::map<std::string, Names>& values);
/// For each list, the value that all of its items share, or else a hash of the list.
std::map<std::string, std::string> sharedOrHashed(const std::map<std::string, Names>& values);
std::string recordedMoves(const Game& game, const Names& moves);
std::string recordedScore(const Game& game, const Position& position);

} // namespace mangala
