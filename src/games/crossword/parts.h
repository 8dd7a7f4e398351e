#pragma once

#include "engine/engine.h"
#include "games/crossword/rules.h"
#include "games/crossword/words/graph.h"

/// What game.cpp puts together.
namespace mangala::crossword {

enum class Verb { play, swap, pass, challenge, accept, draw };

/// Each in the order of its enum.
inline const std::vector<Interned> verbNames{"play", "swap", "pass", "challenge", "accept", "draw"};
inline const std::vector<Interned> bonusNames{none, "doubleLetter", "tripleLetter", "doubleWord",
                                              "tripleWord"};
inline const std::vector<Interned> banNames{"gap", "centre", "apart", "alone", "unknownWord"};
inline const std::vector<Interned> penaltyNames{"loseTurn", "fivePoints", "free"};

/// Of a score on a board that is typed.
inline constexpr int mostPoints = 1'000'000;

struct Action {
  Verb verb = Verb::pass;
  Placement placement{};
  /// Of a swap or a draw.
  Tiles tiles{};
  bool isTypedDown = false;
  /// The first square that was written as taken, and is empty.
  std::optional<int> hole{};
};

/// As a board writes it.
const std::string& tileName(const TileSet& set, Tile tile);
std::string tilesText(const TileSet& set, const Tiles& tiles);
/// In capitals.
std::string wordText(const TileSet& set, const Word& word);
/// Its column's letter and its row, as in `H8`.
std::string squareName(int square);
/// Takes either order, and either case.
std::optional<int> squareOf(std::string_view name);
Failure unknownTile(const TileSet& set, char32_t character);
/// A rack, in either case.
Result<Tiles> readTiles(const TileSet& set, std::string_view text);
Move moveOf(const Rules& rules, const Squares& squares, const Action& action);
/// Reads the move, and leaves it to `whyIllegal` whether it can be played.
Result<Action> actionOf(const Rules& rules, const Squares& squares, std::string_view typed);

Board boardOf(const Position& position);
Position positionOf(const Rules& rules, const Board& board);
Result<Position> readBoard(const Rules& rules, const Json& json);
Json writeBoard(const Rules& rules, const Position& position);
/// Refuses tiles that are not joined to the centre.
std::optional<Failure> checkJoined(const Position& position);

/// Of a play, or of the one that the action answers. Otherwise it has no words.
Judgement judgementOf(const Rules& rules, const Board& board, const Action& action);
/// All but the faults that `judge` finds.
std::optional<Failure> whyIllegal(const Rules& rules, const Board& board, const Action& action);
Failure failureOf(const Rules& rules, const Judgement& judged);
Board apply(const Rules& rules, const Board& board, const Action& action, const Judgement& judged);
/// A player's: plays, the highest score first, then swaps, and then `pass`.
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
