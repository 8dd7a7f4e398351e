#pragma once

#include "core/palette.h"
#include "game/condition.h"
#include "game/outcome.h"
#include "game/picture.h"
#include "game/solver.h"

#include <memory>

namespace mangala {

/// Something to say about a move whenever its facts meet a condition. The pack has the words.
struct Remark {
  std::string_view name;
  Condition when;
  /// False if the options rule it out. A pack then need not have a text for it.
  bool possible = true;
};

/// A text that the game's view on the site needs, such as a pit's name for screen readers.
struct Label {
  std::string_view key;
  std::vector<Field> placeholders;
};

/// A drawing for players has their numbers alone, and no English.
enum class Audience { developer, player };

struct DrawingStyle {
  Palette palette;
  Audience audience = Audience::developer;
};

/// What tasks and texts can say about a game.
struct Vocabulary {
  std::vector<Field> facts;
  /// Placeholders that every text may use.
  Values constants;
  /// An explanation is every remark that applies, in this order.
  std::vector<Remark> explanations;
  /// A hint is the first remark that applies.
  std::vector<Remark> hints;
  std::vector<Label> labels;
};

/// One set of rules: an engine with its options chosen. Immutable and free of I/O.
class Game {
public:
  virtual ~Game() = default;

  virtual const Vocabulary& vocabulary() const = 0;

  // Play. `next` and `play` take moves from `legalMoves` or `parseMove`.

  virtual Position start() const = 0;
  /// Empty exactly when play is over.
  virtual std::vector<Move> legalMoves(const Position& position) const = 0;
  /// `play(…).after`, without the cost of the facts.
  virtual Position next(const Position& position, const Move& move) const = 0;
  virtual Outcome play(const Position& position, const Move& move) const = 0;
  /// Points by player.
  virtual std::vector<int> score(const Position& position) const = 0;

  // Search.

  /// No game ends with a larger lead.
  virtual int greatestLead() const { return 1; }
  /// Null if the general search will do.
  virtual std::unique_ptr<Solver> solver(const SolverSettings& /*settings*/) const { return {}; }
  /// The pieces that are on the board and not yet won.
  virtual int piecesInPlay(const Position& position) const = 0;
  /// Positions one small edit away, with the same material and mover, where play goes on.
  virtual std::vector<Position> neighbours(const Position& /*position*/) const { return {}; }

  // Reading what people typed.

  /// `mover` is the player asked for, if any; a game whose board tells the mover checks it.
  virtual Result<Position> parseBoard(std::string_view text, std::optional<Player> mover) const = 0;
  /// Refuses an illegal move. Where a move tells who makes it, any player's move is accepted.
  virtual Result<Move> parseMove(const Position& position, std::string_view text) const = 0;
  /// Whether the board holds the pieces that the game starts with, as a pack's boards must.
  virtual std::optional<Failure> checkMaterial(const Position& /*position*/) const { return {}; }

  // For clients.

  virtual Json layout() const = 0;
  virtual Json boardJson(const Position& position) const = 0;
  virtual Json moveJson(const Move& move) const = 0;
  /// The fields of a move's record that are not facts, such as its `path`.
  virtual Json details(const Outcome& outcome) const = 0;
  /// Positions that ordinary play seldom reaches, and engines often get wrong.
  virtual std::vector<Position> edgeCases() const { return {}; }

  /// Positions with the same mover and less on the board, the simplest first, for shrinking a
  /// failing case. Taking one again and again must come to an end.
  virtual std::vector<Position> simplerPositions(const Position& /*position*/) const { return {}; }

  // For people.

  virtual std::string nameMove(const Move& move) const = 0;
  /// The move as texts for players name it.
  virtual std::string spokenMove(const Move& move) const { return move; }
  /// What the move did, in a short phrase.
  virtual std::string summarise(const Outcome& outcome) const = 0;
  /// Draws the position, with the move marked if it is the `before` or `after` of `marked`.
  virtual std::string draw(const Position& position, const Outcome* marked,
                           DrawingStyle style) const = 0;
  /// The same as a picture.
  virtual Picture picture(const Position& position, const Outcome* marked) const = 0;
};

/// A family of games that differ in their options.
struct Engine {
  std::string_view name;
  std::vector<Field> options;
  /// Takes a valid value for every option, and refuses those that do not go together.
  Result<std::shared_ptr<const Game>> (*create)(const Values& options);
};

} // namespace mangala
