#pragma once

#include "engine/engine.h"
#include "games/crossword/rules.h"
#include "games/crossword/words/graph.h"

/// The functions that game.cpp assembles into the game.
namespace mangala::crossword {

enum class Verb { play, swap, pass, challenge, accept, draw };

/// Each list is in the order of its enum.
inline const std::vector<Interned> verbNames{"play", "swap", "pass", "challenge", "accept", "draw"};
inline const std::vector<Interned> bonusNames{none, "doubleLetter", "tripleLetter", "doubleWord",
                                              "tripleWord"};
inline const std::vector<Interned> banNames{"gap", "centre", "apart", "alone", "unknownWord"};
inline const std::vector<Interned> penaltyNames{"loseTurn", "fivePoints", "free"};

/// The highest score that a typed board may have.
inline constexpr int mostPoints = 1'000'000;

struct Action {
  Verb verb = Verb::pass;
  Placement placement{};
  /// The tiles that are swapped or drawn.
  Tiles tiles{};
  bool isTypedDown = false;
  /// The first square that the move's text shows as occupied, but that is empty.
  std::optional<int> hole{};
};

/// The tile's character in a written board.
const std::string& tileName(const TileSet& set, Tile tile);
std::string tilesText(const TileSet& set, const Tiles& tiles);
/// Returns the word in capitals.
std::string wordText(const TileSet& set, const Word& word);
/// Returns the column's letter and the row's number, as in `H8`.
std::string squareName(int square);
/// Parses a square's name, with the row or the column first, in either letter case.
std::optional<int> squareOf(std::string_view name);
Failure unknownTile(const TileSet& set, char32_t character);
/// Parses a rack, in either letter case.
Result<Tiles> readTiles(const TileSet& set, std::string_view text);
Move moveOf(const Rules& rules, const Squares& squares, const Action& action);
/// Parses a move. `whyIllegal` checks whether it can be played.
Result<Action> actionOf(const Rules& rules, const Squares& squares, std::string_view typed);

Board boardOf(const Position& position);
Position positionOf(const Rules& rules, const Board& board);
Result<Position> readBoard(const Rules& rules, const Json& json);
Json writeBoard(const Rules& rules, const Position& position);
/// Rejects a position with tiles that are not connected to the centre.
std::optional<Failure> checkJoined(const Position& position);

/// Judges a play, or the play that is challenged or accepted. Other actions have no words.
Judgement judgementOf(const Rules& rules, const Board& board, const Action& action);
/// Finds every reason that an action is illegal, except the faults that `judge` finds.
std::optional<Failure> whyIllegal(const Rules& rules, const Board& board, const Action& action);
Failure failureOf(const Rules& rules, const Judgement& judged);
Board apply(const Rules& rules, const Board& board, const Action& action, const Judgement& judged);
/// Lists a player's moves: plays, the highest score first, then swaps, and then `pass`.
std::vector<Move> listMoves(const Rules& rules, const WordGraph& graph, const Board& board);
std::vector<WeightedMove> listDraws(const Rules& rules, const Position& position);
Move sampleDraw(const Rules& rules, const Position& position, int seed);

Condition playOfUnknownWord();
Description describe(const Rules& rules, std::string_view tileSet);
Values factsOf(const Rules& rules, const Board& before, const Action& action,
               const Judgement& judged, const Board& after);
Json details(const Rules& rules, const Outcome& outcome);
std::string summarise(const Rules& rules, const Outcome& outcome);

CellLayout layoutOf();
Piece tilePiece(const TileSet& set, Laid laid);
std::vector<Piece> pieces(const Rules& rules, const Position& position);
std::string drawBoard(const Rules& rules, const Board& board, const Placement& marked,
                      DrawingStyle style);

std::vector<Position> edgeCases(const Rules& rules);
std::vector<Position> simplerPositions(const Rules& rules, const Position& position);

} // namespace mangala::crossword
