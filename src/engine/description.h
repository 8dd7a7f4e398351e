#pragma once

#include "engine/cells.h"
#include "engine/condition.h"

#include <array>

namespace mangala {

/// Something to say about a move whenever its facts meet a condition. The pack has the words.
struct Remark {
  Interned name;
  Condition when;
  /// False if the options rule it out. A pack then need not have a text for it.
  bool possible = true;
  /// The pack wrote its condition and may change it, so its texts rest on that.
  bool isDeclared = false;
};

/// All that is known of a game without playing it. It is plain data, so a file could supply it.
struct Description {
  int players = 2;
  /// Some positions await chance, and the definition has a `Chance`.
  bool hasChance = false;
  /// A player may not see the whole position, and the definition has `Secrets`.
  bool hasSecrets = false;
  /// A turn can have thousands of moves, so they are sampled wherever they would be shown.
  bool hasManyMoves = false;
  /// Some legal moves are not listed, so a search of those that are proves less.
  bool hasUnlistedMoves = false;
  /// A board has a notation of its own, so `readBoard` gets it as the string that was typed, even
  /// from a list. Otherwise it gets any JSON value.
  bool hasNotation = false;
  /// A board and a move may not tell who moves, so records of them name the player.
  bool takesPlayer = false;
  CellLayout layout{};
  /// Clients have seen this order, so new facts go last. `endsGameField` and `resultField` are
  /// added unless they are listed.
  std::vector<Field> facts{};
  /// Placeholders that every text may use.
  Values constants{};
  /// An explanation is every remark that applies, in this order.
  std::vector<Remark> explanations{};
  /// A hint is the first remark that applies.
  std::vector<Remark> hints{};
  /// The rules that forbid a move. The pack has a sentence for each.
  std::vector<Interned> bans{};
  /// Those that only other options have. A pack may keep a sentence for them.
  std::vector<Interned> idleBans{};
  /// Facts that only the mover may know.
  std::vector<Interned> secretFacts{};
  /// Details of a move that are text, such as the word that it made. Texts may use them.
  std::vector<Interned> phrases{};
  /// Marks a move that is legal only until someone objects. No list has it, and no lesson passes
  /// it.
  std::optional<Condition> bluff{};
};

/// "[Take, Win]": the explanations that apply.
std::string remarkNames(const Description& description, const Values& facts);

/// Whether it looks at a fact that only the mover may know.
bool testsSecret(const Description& description, const Condition& condition);

/// The two facts that every game has, and that no engine works out.
Field endsGameField();
Field resultField();

/// Their values for a player, once a move has led to this position.
std::array<NamedValue, 2> endingFacts(const Position& after, Player player);

/// Facts of every game that take a search. An outcome has them only where a task tests them.
inline std::vector<Field> provedFields() {
  return {flagField("best", "No move is better under perfect play"),
          choiceField("perfectPlay", {"win", "draw", "loss"},
                      "The mover's result under perfect play from here")};
}

/// A task's bound may be the `least` or the `most` that any legal move has of a fact. That is a
/// proved fact too, such as `leastRisk`.
struct Extreme {
  Interned name;
  Interned fact;
  bool isMost = false;
};

Extreme extremeOf(std::string_view fact, bool isMost);
/// Those that the condition compares with.
std::vector<Extreme> extremesTested(const Condition& condition);

} // namespace mangala
