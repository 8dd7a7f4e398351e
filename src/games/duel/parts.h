#pragma once

#include "engine/engine.h"
#include "games/duel/rules.h"

/// The functions that game.cpp assembles into the game.
namespace mangala::duel {

/// In the order of `Verb`.
inline const std::vector<Interned> verbNames{"swap",    "delete", "activate", "blast",
                                             "resolve", "end",    "deal",     "fill"};
/// In the order of `Character`.
inline const std::vector<Interned> characterNames{"karm", "koray"};
/// In the order of `blockOdds`.
inline const std::vector<Interned> kindNames{"physicalAttack", "physicalDefence", "mentalAttack",
                                             "mentalDefence",  "sword",           "shield",
                                             "character"};
/// The largest shield or reserve that a typed board may have.
inline constexpr int mostPoints = 1'000'000;

inline bool isChanceVerb(Verb verb) {
  return verb == Verb::deal || verb == Verb::fill;
}

/// Returns the index of the block's kind in `blockOdds`.
inline std::size_t placeOfKind(int block) {
  return std::min(kindOf(block), shield + 1) - 1;
}

Board boardOf(const Position& position);
Position positionOf(const Board& board);
/// Returns why no game can reach the board, or nothing if the board is valid.
std::optional<Failure> whyUnreachable(const Rules& rules, const Board& board);
Result<Position> readBoard(const Rules& rules, const Json& json);
Json writeBoard(const Rules& rules, const Position& position);

/// Returns the column's letter and the row's number from the top, as in `c6`.
std::string cellName(const Rules& rules, int cell);
Move moveOf(const Rules& rules, const Action& action);
/// Parses a move. `whyIllegal` checks whether it can be played.
Result<Action> actionOf(const Rules& rules, std::string_view typed);
std::optional<Failure> whyIllegal(const Rules& rules, const Board& board, const Action& action);
/// Lists a player's moves. Moves of chance are not listed here.
std::vector<Move> listMoves(const Rules& rules, const Position& position);

Description describe(const Rules& rules);
Values factsOf(const Rules& rules, const Board& before, const Action& action, const Played& played);

CellLayout layoutOf(const Rules& rules);
std::vector<Piece> pieces(const Rules& rules, const Position& position);
Json details(const Rules& rules, const Outcome& outcome);
std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style);

std::vector<Position> edgeCases(const Rules& rules);

} // namespace mangala::duel
