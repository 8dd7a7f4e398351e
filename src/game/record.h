#pragma once

#include "game/game.h"

namespace mangala {

/// Reads `start`, or a board in the game's notation.
Result<Position> parsePosition(const Game& game, std::string_view text,
                               std::optional<Player> mover = {});

Result<Position> parseBoardJson(const Game& game, const Json& board);

/// The board as `parsePosition` reads it.
std::string boardText(const Game& game, const Position& position);

/// Reads a board and a move, and plays it.
Result<Outcome> playText(const Game& game, std::string_view board, std::string_view move);

/// The forbidden move that the text names, if it names one.
std::optional<ForbiddenMove> findForbidden(const Game& game, const Position& position,
                                           std::string_view text, DrawingStyle style = {});

/// Reads one line of the batch protocol, `{"board": …, "move": …}`, and plays it.
Result<Outcome> playRequest(const Game& game, std::string_view line);

/// The request that asks for this outcome.
Json requestJson(const Game& game, const Outcome& outcome);

/// The one record of a move that JSON output, the batch protocol and the TypeScript share.
Json outcomeJson(const Game& game, const Outcome& outcome);

/// "30–18".
std::string scoreText(const Game& game, const Position& position);

} // namespace mangala
