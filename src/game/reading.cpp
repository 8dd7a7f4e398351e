#include "game/reading.h"

#include "core/unicode.h"
#include "core/words.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// A string, a number or a flat list of them, as a person would type it.
std::optional<std::string> typed(const Json& value, bool mayBeList) {
  if (value.is_string()) {
    return value.get<std::string>();
  }
  if (value.is_number()) {
    // Some languages print every number as a float.
    const std::string number = compactJson(value);
    return number.ends_with(".0") ? number.substr(0, number.size() - 2) : number;
  }
  if (!value.is_array() || !mayBeList) {
    return std::nullopt;
  }
  Names items;
  for (const auto& item : value) {
    const auto text = typed(item, false);
    if (!text) {
      return std::nullopt;
    }
    items.push_back(*text);
  }
  return join(items);
}

} // namespace

Result<Position> parsePosition(const Game& game, std::string_view typedBoard,
                               std::optional<Player> mover) {
  const std::string text = plainTyping(typedBoard);
  const bool isStart = lowerCase(trim(text)) == "start";
  if (isStart && !mover) {
    return game.start();
  }
  auto position = game.parseBoard(isStart ? boardText(game, game.start()) : text, mover);
  if (position && mover && !position->isOver() && mover != position->mover) {
    return Failure{"it is player " + std::to_string(position->mover) + "'s move on this board",
                   "leave the player out: the mover follows from the board"};
  }
  return position;
}

Result<Move> parseMove(const Game& game, const Position& position, std::string_view typedMove) {
  return game.parseMove(position, plainTyping(typedMove));
}

Result<Position> parseBoardJson(const Game& game, const Json& board) {
  const auto text = typed(board, true);
  return text ? parsePosition(game, *text) : Failure{"this is not a board"};
}

std::string boardText(const Game& game, const Position& position) {
  return typed(game.boardJson(position), true).value();
}

Result<Outcome> playText(const Game& game, std::string_view board, std::string_view move) {
  const auto position = parsePosition(game, board);
  if (!position) {
    return position.failure();
  }
  const auto parsed = parseMove(game, *position, move);
  if (!parsed) {
    return parsed.failure();
  }
  return game.play(*position, *parsed);
}

std::optional<ForbiddenMove> findForbidden(const Game& game, const Position& position,
                                           std::string_view text, DrawingStyle style) {
  for (auto& forbidden : game.forbiddenMoves(position, style)) {
    if (lowerCase(forbidden.move) == lowerCase(trim(plainTyping(text)))) {
      return std::move(forbidden);
    }
  }
  return std::nullopt;
}

Result<Outcome> playRequest(const Game& game, std::string_view line) {
  const std::string help = R"(send one {"board": […], "move": …} a line)";
  // The sorted flavour: looking keys up in the ordered one is linear.
  const auto request = nlohmann::json::parse(line, nullptr, false);
  if (!request.is_object()) {
    return Failure{"the line is not a JSON object", help};
  }
  Names texts;
  for (const std::string key : {"board", "move"}) {
    const auto found = request.find(key);
    if (found == request.end()) {
      return Failure{"the line has no `" + key + "`", help};
    }
    const bool isFlat = std::ranges::none_of(*found, [](auto& v) { return v.is_structured(); });
    const auto text = isFlat ? typed(Json(*found), key == "board") : std::nullopt;
    if (!text) {
      return Failure{"`" + key + "` has the wrong type", help};
    }
    texts.push_back(*text);
  }
  return playText(game, texts[0], texts[1]);
}

} // namespace mangala
