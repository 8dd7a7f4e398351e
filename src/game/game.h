#pragma once

#include "core/palette.h"
#include "game/outcome.h"
#include "game/picture.h"
#include "game/plan.h"
#include "game/solver.h"
#include "game/vocabulary.h"

#include <memory>

namespace mangala {

/// A drawing for players has their numbers alone, and no English.
enum class Audience { developer, player };

struct DrawingStyle {
  Palette palette;
  Audience audience = Audience::developer;
};

/// A move that looks playable, and that a rule forbids. Learners are shown why.
struct ForbiddenMove {
  Move move;
  /// One of the vocabulary's `bans`.
  std::string_view ban;
  /// The place at fault, in the game's notation.
  std::string cell;
  std::string reason;
  std::string drawing;
  Picture picture;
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
  virtual std::vector<ForbiddenMove> forbiddenMoves(const Position& /*position*/,
                                                    DrawingStyle /*style*/) const {
    return {};
  }
  virtual Result<PlanMatch> matchPlan(const Position& /*position*/, const Plan& /*plan*/) const {
    return Failure{"this game has no planned moves", "they need an outcome with `normalized`"};
  }

  // Search.

  /// No game ends with a larger lead.
  virtual int greatestLead() const { return 1; }
  /// Null if the general search will do.
  virtual std::unique_ptr<Solver> solver(const SolverSettings& /*settings*/) const { return {}; }
  /// For a game too large to search to its end, how far `solve` looks unless it is told.
  virtual std::optional<int> usualDepth() const { return {}; }
  /// About how many other moves `play` tries in order to find its facts. Budgets count them.
  virtual int movesTriedForFacts(const Position& /*position*/) const { return 0; }
  /// The pieces that are on the board and not yet won.
  virtual int piecesInPlay(const Position& position) const = 0;
  /// Positions one small edit away, with the same material and mover, where play goes on.
  virtual std::vector<Position> neighbours(const Position& /*position*/) const { return {}; }

  // Reading what people typed.

  /// Reads back what `boardJson` writes. `mover` is the player asked for, if any; a game whose
  /// board tells the mover ignores it.
  virtual Result<Position> parseBoard(std::string_view text, std::optional<Player> mover) const = 0;
  /// Refuses an illegal move. Where a move tells who makes it, any player's move is accepted.
  virtual Result<Move> parseMove(const Position& position, std::string_view text) const = 0;
  /// Whether the board holds the pieces that the game starts with, as a pack's boards must.
  virtual std::optional<Failure> checkMaterial(const Position& /*position*/) const { return {}; }

  // For clients.

  /// The fixed cells, of which there may be none.
  virtual Json layout() const = 0;
  /// A string, or a flat list.
  virtual Json boardJson(const Position& position) const = 0;
  virtual Json moveJson(const Move& move) const = 0;
  /// The fields of a move's record that are not facts, such as its `path`.
  virtual Json details(const Outcome& outcome) const = 0;
  /// Further fields, which a record has only on request.
  virtual std::vector<std::pair<std::string, std::string>>
  extraDetails(const Outcome& /*outcome*/) const {
    return {};
  }
  /// Positions that ordinary play seldom reaches, and engines often get wrong.
  virtual std::vector<Position> edgeCases() const { return {}; }

  /// Positions with the same mover and less on the board, the simplest first, for shrinking a
  /// failing case. Taking one again and again must come to an end.
  virtual std::vector<Position> simplerPositions(const Position& /*position*/) const { return {}; }

  // For people.

  virtual std::string nameMove(const Move& move) const = 0;
  virtual std::string nameMoveForPlayers(const Move& move) const { return move; }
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
