#pragma once

#include "engine/game.h"

/// Boards and moves as people and programs give them.
namespace mangala {

/// Reads `start`, or a board in the game's notation, or in JSON if it has none.
Result<Position> parsePosition(const Game& game, std::string_view typedText,
                               std::optional<Player> mover = {});

Result<Outcome> playTyped(const Game& game, const Position& position, std::string_view move);

Result<Position> parseBoardJson(const Game& game, const Json& board);

/// The board as `parsePosition` reads it.
std::string boardText(const Game& game, const Position& position);

/// Reads a board and a move, and plays it.
Result<Outcome> playText(const Game& game, std::string_view board, std::string_view move,
                         std::optional<Player> mover = {});

/// The forbidden move that the text names, if it names one.
std::optional<ForbiddenMove> findForbidden(const Game& game, const Position& position,
                                           std::string_view text, DrawingStyle style = {});

/// Reads one line of the batch protocol, `{"board": …, "move": …}`, and plays it.
Result<Outcome> playRequest(const Game& game, std::string_view line);

} // namespace mangala
