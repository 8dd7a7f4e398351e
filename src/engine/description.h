#pragma once

#include "engine/cells.h"
#include "engine/condition.h"
#include "engine/teams.h"

#include <array>

namespace mangala {

/// An explanation or a hint: a sentence of the pack that applies to each move whose facts meet a
/// condition.
struct Remark {
  Interned name;
  Condition when;
  /// False if no move can meet the condition under these options. The pack then needs no text.
  bool possible = true;
  /// The condition comes from game.yaml, so a change to the condition makes the texts stale.
  bool isDeclared = false;
};

/// Where a fact shows on the board, so that the hint for a task about the fact can mark those
/// cells.
struct FactCells {
  std::vector<Interned> facts;
  /// The kind of step whose cells show the facts. Empty if no cell would help a learner.
  Interned step{};
  /// Keeps only the cells of these kinds that no opponent owns. Empty keeps every cell.
  std::vector<Interned> cellKinds{};
};

/// A problem in a file that an option names, which does not stop the engine from using the file.
struct FileNote {
  Failure text;
  Interned option{};
};

/// What is known of a game without playing it. This is plain data, so game.yaml can supply it.
struct Description {
  int players = 2;
  Teams teams{};
  /// Boards have a text notation, so `readBoard` always gets the string that was typed. Otherwise
  /// `readBoard` can get any JSON value.
  bool hasNotation = false;
  CellLayout layout{};
  /// What tasks, laws and texts can say about a move. Clients depend on this order, so add new
  /// facts at the end. `Game` appends `endsGameField` and `resultField` unless they are listed, one
  /// after the other.
  std::vector<Field> facts{};
  /// Values that every text may use as placeholders.
  Values constants{};
  /// A move is explained by all of these that apply to it, in this order.
  std::vector<Remark> explanations{};
  /// A move's hint is the first of these that applies to it.
  std::vector<Remark> hints{};
  /// The first entry with a fact that a task tests says where the task's hint points.
  std::vector<FactCells> factCells{};
  /// The names of the rules that forbid a move. The pack has a sentence for each.
  std::vector<Interned> bans{};
  /// Bans that exist only under other options. A pack may keep a sentence for them.
  std::vector<Interned> idleBans{};
  /// Facts that only the mover may know.
  std::vector<Interned> secretFacts{};
  /// The fields of `Drawing::details` that texts may use, such as the word that a move made.
  std::vector<Interned> phrases{};
  std::vector<FileNote> fileNotes{};
};

/// The names of the explanations that apply to these facts, as in "[Take, Win]".
std::string remarkNames(const Description& description, const Values& facts);

/// Whether the condition uses a fact that only the mover may know.
bool testsSecret(const Description& description, const Condition& condition);

/// The two facts that every game has. `Game` computes them, so an engine does not.
Field endsGameField();
Field resultField();

/// The values of `endsGame` and `result` for a player, after a move that led to this position.
std::array<NamedValue, 2> endingFacts(const Position& after, Player player, const Teams& teams);

/// The facts that need a search. An outcome has them only if its task tests them.
inline std::vector<Field> provedFields() {
  return {flagField("best", "No move is better under perfect play"),
          choiceField("perfectPlay", {"win", "draw", "loss"},
                      "The mover's result under perfect play from here")};
}

/// The least or the greatest value that a fact has among all legal moves. A task such as
/// `{ risk: least }` compares with it, and outcomes carry it as a proved fact named `leastRisk`.
struct Extreme {
  Interned name;
  Interned fact;
  bool isMost = false;
};

Extreme extremeOf(std::string_view fact, bool isMost);
std::vector<Extreme> extremesTested(const Condition& condition);

} // namespace mangala
