#pragma once

#include "base/palette.h"
#include "engine/description.h"
#include "engine/failure.h"
#include "engine/solver.h"

#include <memory>

/// What an engine supplies. Its functions may be called from several threads at once, and any of
/// them may throw `EngineFailure`. Shared code calls them through `Game`.
namespace mangala {

class Game;

/// All five are required. A `Failure` refuses the input, and says why.
struct Rules {
  std::function<Position()> start;
  /// `mover` is the player asked for, if any. A game whose board tells the mover ignores it.
  std::function<Result<Position>(const Json& board, std::optional<Player> mover)> readBoard;
  std::function<Json(const Position&)> writeBoard;
  /// Never asked once play is over or where chance moves, and never empty.
  std::function<std::vector<Move>(const Position&)> listMoves;
  /// Judges the move as it was typed, on a finished game too. Gives the facts in the order of the
  /// description, without `endsGame` and `result`.
  std::function<Result<Outcome>(const Position&, std::string_view move)> play;
};

// Each function from here on may be left out.

/// One outcome of chance. Its likelihood is its share of all the weights.
struct WeightedMove {
  Move move;
  int weight = 1;
};

inline int totalWeight(const std::vector<WeightedMove>& outcomes) {
  int total = 0;
  for (const WeightedMove& outcome : outcomes) {
    total += outcome.weight;
  }
  return total;
}

/// Asked only of a position that awaits chance. `play` judges these moves as it does any other.
struct Chance {
  /// Empty if they are too many to list.
  std::function<std::vector<WeightedMove>(const Position&)> outcomes{};
  /// Draws one of those that are not listed. The same seed, from 1 to `lastSeed`, draws the same.
  std::function<Move(const Position&, int seed)> sample{};

  static constexpr int lastSeed = 2'147'483'646;
};

/// For a game in which a player may not see the whole position.
struct Secrets {
  /// The position as the viewer knows it; `nobody` knows what is public. It has the same mover, and
  /// the mover's view has the same moves, which can be played on it.
  std::function<Position(const Position&, Player viewer)> view{};
};

struct Drawing {
  /// What stands where.
  std::function<std::vector<Piece>(const Position&)> pieces{};
  /// The fields of a move's record that are not facts: `path`, `steps` and any of the game's own.
  std::function<Json(const Outcome&)> details{};
  /// Further fields, which a record has only on request.
  std::function<Json(const Outcome&)> extraDetails{};
};

struct Samples {
  /// Positions that ordinary play seldom reaches, and that engines often get wrong.
  std::function<std::vector<Position>()> edgeCases{};
  /// Positions with the same mover and less on the board, the simplest first, for shrinking a
  /// failing case. Taking one again and again must come to an end.
  std::function<std::vector<Position>(const Position&)> simplerPositions{};
  /// Positions one small edit away, with the same material and mover, where play goes on.
  std::function<std::vector<Position>(const Position&)> neighbours{};
};

struct Scoring {
  /// Points by player. Without it, the winner has 1.
  std::function<std::vector<int>(const Position&)> score{};
  /// No game ends with a larger lead.
  int greatestLead = 1;
  /// False if the points are only for show, so that a search must go by the winner.
  bool decidesWinner = true;
  /// Refuses a board that does not hold the pieces that the game starts with.
  std::function<std::optional<Failure>(const Position&)> checkMaterial{};
};

struct Search {
  /// A position whose moves will be listed, and those of them that will be played.
  struct Query {
    Position position;
    std::vector<Move> moves{};
    /// Those moves will also be recorded and drawn.
    bool isShown = false;
  };

  /// The position after a listed move, without the cost of its facts.
  std::function<Position(const Position&, const Move&)> next{};
  /// A search that is tuned to this game, in place of the general one.
  std::function<std::unique_ptr<Solver>(const SolverSettings&)> solver{};
  /// For a game too large to search to its end, how far `solve` looks unless it is told.
  std::optional<int> usualDepth{};
  /// If `play` tries other moves to find its facts, about how many. A proof's budget counts them.
  std::function<int(const Position&)> movesTriedForFacts{};
  /// False if no one move can end the game here. It saves trying thousands.
  std::function<bool(const Position&)> mayEnd{};
  /// Whether a move wins for the mover, far sooner than trying each. Only for a game without chance
  /// or secrets, in which a player always has a move that does not hand another the win.
  std::function<bool(const Position&)> canWinAtOnce{};
  /// In a game with a `bluff`, whether the mover could make one, which no search can try.
  std::function<bool(const Position&)> mayBluff{};
  /// Tells an engine in another process what is coming, so that it can be asked in one go.
  std::function<void(std::span<const Query>)> prepare{};
  /// How many times dearer than a built-in engine's its moves are. Searches give up so much sooner.
  int costOfAMove = 1;
  /// A game that should play alike, and whose solver may say what to try first.
  std::shared_ptr<const Game> model{};
};

/// A drawing for players has their numbers alone, and no English.
enum class Audience { developer, player };

struct DrawingStyle {
  Palette palette;
  Audience audience = Audience::developer;
};

struct Terminal {
  /// In place of the plain grid. `marked` is null, or a move from or to the position.
  std::function<std::string(const Position&, const Outcome* marked, DrawingStyle)> draw{};
  /// What the move did, in a short English phrase, in place of the names of its explanations.
  std::function<std::string(const Outcome&)> summarise{};
  /// The forms that a move can take, in place of a list that would be too long to read.
  std::function<std::string(const Position&)> offer{};
};

/// A move that looks playable, and that a rule forbids. Learners are shown why.
struct ForbiddenMove {
  Move move;
  /// One of the description's `bans`.
  Interned ban;
  /// The place at fault.
  CellId cell;
  std::string reason;
  /// For the terminal.
  std::string drawing;
  /// What the move would put down.
  std::vector<Piece> pieces;
  /// Where it would start, for a move of two taps.
  std::optional<CellId> from{};
};

/// A move that was chosen ahead of time, on a board that may have lain any way round.
struct Plan {
  /// Positions in the game's `normalized` form.
  std::string before;
  std::string move;
  std::string after;
};

struct PlanMatch {
  enum class Time { now, later, never };

  Time time = Time::never;
  /// Now, the move as it is written on the present board.
  Move move{};
  /// Otherwise, why not.
  std::string reason{};
};

/// What another engine's move did, as far as its boards show.
struct Measures {
  Values facts;
  std::function<Json()> details;
};

/// What an engine has to say of a file that it could use all the same.
struct FileNote {
  Failure text;
  /// The option that names the file.
  Interned option{};
};

/// One set of rules: an engine with its options chosen.
struct Definition {
  Description description;
  Rules rules;
  Chance chance{};
  Secrets secrets{};
  Drawing drawing{};
  Samples samples{};
  Scoring scoring{};
  Search search{};
  Terminal terminal{};
  std::function<std::vector<ForbiddenMove>(const Position&, DrawingStyle)> forbiddenMoves{};
  /// Where those are too many to list: the ban on a move as it was typed, if it has one.
  std::function<std::optional<ForbiddenMove>(const Position&, std::string_view, DrawingStyle)>
      banOn{};
  std::function<Result<PlanMatch>(const Position&, const Plan&)> matchPlan{};
  /// For `like`. The outcome has no facts yet, and the path is empty unless that engine gave one.
  /// The other engine then need not give pieces either.
  std::function<Result<Measures>(const Outcome&, const std::vector<int>& path)> measure{};
  std::vector<FileNote> fileNotes{};
  /// What its twin in the client needs of those files. It gets that as `PACK.engineData`.
  std::function<Json()> clientData{};
};

/// The files that an engine's options name.
struct Shelf {
  /// As UTF-8 with plain line ends.
  std::function<Result<std::string>(std::string_view name)> read;
  /// For what is slow to work out from them. It may be null.
  std::shared_ptr<const TableStore> cache{};
};

/// A family of games that differ in their options.
struct Engine {
  Interned name;
  std::vector<Field> options;
  /// Takes a valid value for every option, and refuses those that do not go together.
  using Define = std::function<Result<Definition>(const Values& options)>;
  Define define;
  /// Its board, so many cells wide, as a ready layout for a team's own game.
  std::function<CellLayout(int)> layout{};
  /// Gives `define`, for an engine with an option that is a file.
  std::function<Define(Shelf)> defineWith{};
};

} // namespace mangala
