#pragma once

#include "engine/game.h"

/// Parses the boards and moves that people type and that programs send.
namespace mangala {

/// Reads the word `start`, or a board in the game's notation. A game without a notation takes JSON.
Result<Position> parsePosition(const Game& game, std::string_view typedText,
                               std::optional<Player> mover = {});

Result<Outcome> playTyped(const Game& game, const Position& position, std::string_view move);

Result<Position> parseBoardJson(const Game& game, const Json& board);

/// The board as `parsePosition` reads it.
std::string boardText(const Game& game, const Position& position);

/// Reads a board and a move, and plays it.
Result<Outcome> playText(const Game& game, std::string_view board, std::string_view move,
                         std::optional<Player> mover = {});

/// The forbidden move that the text spells, if there is one.
std::optional<ForbiddenMove> findForbidden(const Game& game, const Position& position,
                                           std::string_view text, DrawingStyle style = {});

struct MoveRequest {
  std::string board;
  std::string move;
  std::optional<Player> mover{};
};

/// Reads one line of the batch protocol, `{"board": …, "move": …}`.
Result<MoveRequest> parseRequest(const Game& game, std::string_view line);

/// Reads such a line, and plays its move.
Result<Outcome> playRequest(const Game& game, std::string_view line);

} // namespace mangala
