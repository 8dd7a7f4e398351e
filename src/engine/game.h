#pragma once

#include "base/random.h"
#include "engine/engine.h"
#include "engine/measured/piece_changes.h"

#include <mutex>

namespace mangala {

/// What is about to be done with a move. `drawn` needs the pieces and the score after the move.
/// `seen` also needs the next moves, and `shown` needs all that the move's JSON does.
enum class MoveUse { played, drawn, seen, shown };

/// A position whose moves are about to be listed, and the moves that are about to be played on it.
struct PlannedMoves {
  Position position;
  std::vector<Move> moves{};
  MoveUse use = MoveUse::played;
};

/// A game as shared code plays it. This class validates the answers of a `Definition`, and supplies
/// a default for each part that the definition leaves out. parts/ documents those parts.
class Game {
public:
  explicit Game(Definition definition);
  virtual ~Game() = default;

  const Description& description() const { return definition_.description; }
  int players() const { return description().players; }
  const Teams& teams() const { return description().teams; }
  const CellLayout& layout() const { return description().layout; }
  const std::vector<Field>& facts() const { return description().facts; }
  /// This built-in game, with more measured facts.
  std::shared_ptr<const Game> withFacts(const std::vector<Field>& measured) const;

  // Rules

  Position start() const { return definition_.rules.start(); }
  Result<Position> readBoard(const Json& board, std::optional<Player> mover) const;
  Json writeBoard(const Position& position) const;
  /// Empty exactly when the game is over. Where `isSampled`, it is always the same few outcomes.
  std::vector<Move> legalMoves(const Position& position) const;
  /// `legalMoves` followed by `prefetch`, for a caller that will play every move.
  std::vector<Move> movesToPlay(const Position& position) const;
  /// Picks evenly among a player's moves, and by weight among the outcomes of chance.
  Move randomMove(const Position& position, Random& random) const;
  /// Plays a move as someone typed it, or says why it is illegal.
  Result<Outcome> tryMove(const Position& position, std::string_view move) const;
  /// Plays a move that is known to be legal.
  Outcome play(const Position& position, const Move& move) const;
  /// The same as `play(…).after`, but often quicker.
  Position next(const Position& position, const Move& move) const;

  // Chance

  bool hasChance() const { return definition_.chance.has_value(); }
  /// Empty where a player moves, and where `isSampled`.
  std::vector<WeightedMove> chanceOutcomes(const Position& position) const;
  /// Chance moves here, and has too many outcomes to list.
  bool isSampled(const Position& position) const;
  /// Absent unless the move is one of the `chanceOutcomes`.
  std::optional<int> weightOf(const Outcome& outcome) const;

  // Secrets

  bool hasSecrets() const { return definition_.secrets.has_value(); }
  /// Draw everything that a player is shown from this view, so that no secret can leak.
  Position view(const Position& position, Player viewer) const;
  /// The move as the viewer knows it, for example without the tiles that an opponent drew.
  Move seenMove(const Outcome& outcome, Player viewer) const;

  // Many moves

  bool hasManyMoves() const { return definition_.manyMoves.has_value(); }
  bool hasUnlistedMoves() const { return hasManyMoves() && definition_.manyMoves->hasUnlisted; }
  /// The facts of a bluff, or null in a game without bluffs.
  const Condition* bluff() const;
  bool isBluff(const Outcome& outcome) const;
  bool mayBluff(const Position& position) const;
  /// Empty where the terminal should list the moves.
  std::string moveForms(const Position& position) const;

  // Scoring

  std::vector<int> score(const Position& position) const;
  int greatestLead() const { return definition_.scoring ? definition_.scoring->greatestLead : 1; }
  bool scoreDecides() const { return !definition_.scoring || definition_.scoring->decidesWinner; }

  // Drawing

  std::vector<Piece> pieces(const Position& position) const;
  /// Counts the pieces that are not in a score cell.
  int piecesInPlay(const Position& position) const;
  /// Who owns which pieces, as far as the first moves show. The layout must have fixed cells.
  const Sides& sides() const;
  /// Always has the lists `path` and `steps`.
  Json details(const Outcome& outcome) const;
  /// Each of the description's `phrases`, with its text for this move.
  std::vector<std::pair<Interned, std::string>> phrasesOf(const Outcome& outcome) const;
  std::string nameMove(const Move& move, Audience audience = Audience::developer) const;
  std::string summarise(const Outcome& outcome) const;
  std::string draw(const Position& position, const Outcome* marked, DrawingStyle style) const;

  // Search

  bool hasSolver() const { return bool(definition_.search.solver); }
  /// The game must have a solver. `solverFor` in search/solve.h works for any game.
  std::unique_ptr<Solver> solver(const SolverSettings& settings) const;
  std::optional<int> usualDepth() const { return definition_.search.usualDepth; }
  int movesTriedForFacts(const Position& position) const;
  /// False only if no move wins at once. With `hasExactWinTest`, true only if some move does.
  bool mayWinAtOnce(const Position& position) const;
  bool hasExactWinTest() const { return bool(definition_.search.canWinAtOnce); }

  // Samples and bans

  std::vector<Position> edgeCases() const;
  std::vector<Position> simplerPositions(const Position& position) const;
  std::vector<Position> neighbours(const Position& position) const;
  std::optional<Failure> checkMaterial(const Position& position) const;
  std::vector<ForbiddenMove> forbiddenMoves(const Position& position,
                                            DrawingStyle style = {}) const;
  std::optional<ForbiddenMove> banOn(const Position& position, std::string_view move,
                                     DrawingStyle style) const;

  // The wrappers in external/ override the virtual methods, which do nothing for a built-in game.

  virtual bool isExternal() const { return false; }
  /// How many moves of a built-in game take as long as one move of this game. Searches divide their
  /// budgets by this number.
  virtual int costOfAMove() const { return 1; }
  /// The built-in game that an external engine is `like`, or null.
  virtual const Game* model() const { return nullptr; }
  /// True for an external engine without `like`, whose facts are those that game.yaml declares. Its
  /// boards need not say who moves, so requests and commands name the player.
  virtual bool isDeclaredByPack() const { return false; }
  /// Says which moves come next, so that an external engine can be asked for them in one batch.
  void prefetch(std::span<const PlannedMoves> planned) const;
  void prefetch(const Position& position, const std::vector<Move>& moves) const;
  /// Says that the moves of the position after each of these moves are about to be listed.
  void prefetchAfter(const Position& position, const std::vector<Move>& moves) const;

  /// For a JavaScript module: the indices of the moves that ran code which few moves of this player
  /// have run. They must be the moves played since the last call, so make a first call with none.
  virtual std::vector<std::size_t> movesWithRareCode(Player /*player*/,
                                                     std::span<const Outcome> /*played*/) const {
    return {};
  }
  /// Asks an external engine about these moves again, and throws if it now answers differently.
  virtual void expectSameAnswers(std::span<const Outcome> /*played*/) const {}

protected:
  /// Lets a wrapper reuse the parts of the game that it wraps.
  static const Definition& definitionOf(const Game& game) { return game.definition_; }

private:
  virtual void askAhead(std::span<const PlannedMoves> /*planned*/) const {}
  /// Draws each cell with its count or the initials of its piece. A board without fixed cells
  /// is printed as it would be typed.
  std::string drawPlainGrid(const Position& position, const Outcome* marked,
                            DrawingStyle style) const;

  Definition definition_;
  /// The index of `endsGame` among the facts. `result` follows it.
  std::ptrdiff_t endingIndex_ = 0;
  mutable std::mutex sidesGuard_;
  mutable std::optional<Sides> sides_;
};

} // namespace mangala
