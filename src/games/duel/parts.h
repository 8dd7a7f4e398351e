#pragma once

#include "engine/engine.h"
#include "games/duel/rules.h"

/// What game.cpp puts together.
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
/// A shield or a reserve on a board that is typed.
inline constexpr int mostPoints = 1'000'000;

inline bool isChances(Verb verb) {
  return verb == Verb::deal || verb == Verb::fill;
}

/// Its place in `blockOdds`.
inline std::size_t placeOfKind(int block) {
  return std::min(kindOf(block), shield + 1) - 1;
}

Board boardOf(const Position& position);
Position positionOf(const Board& board);
/// Why no game reaches the board, if none does.
std::optional<Failure> impossibility(const Rules& rules, const Board& board);
Result<Position> readBoard(const Rules& rules, const Json& json);
Json writeBoard(const Rules& rules, const Position& position);

/// Its column's letter and its row from the top, as in `c6`.
std::string cellName(const Rules& rules, int cell);
Move moveOf(const Rules& rules, const Action& action);
/// Reads the words, and leaves it to `whyIllegal` whether they can be played.
Result<Action> actionOf(const Rules& rules, std::string_view typed);
std::optional<Failure> whyIllegal(const Rules& rules, const Board& board, const Action& action);
/// A player's.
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
