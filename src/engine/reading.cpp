#include "engine/reading.h"

#include "base/strings.h"
#include "base/unicode.h"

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

std::optional<std::string> typedBoard(const Game& game, const Json& board) {
  return game.description().hasNotation || board == "start" ? typed(board, true)
                                                            : compactJson(board);
}

template <class AnyJson> AnyJson parseShallow(std::string_view text) {
  return isNestedDeeperThan(text, 64) ? AnyJson(AnyJson::value_t::discarded)
                                      : AnyJson::parse(text, nullptr, false);
}

/// Text that is not JSON is taken as a string, so that a one-word board needs no quotes.
Result<Json> boardOf(const Game& game, const std::string& text) {
  if (game.description().hasNotation) {
    return Json(text);
  }
  Json board = parseShallow<Json>(text);
  if (board.is_discarded() && trim(text).find_first_of("[{") == 0) {
    return Failure{"the board is not valid JSON", "write `start`, or the board in JSON"};
  }
  return board.is_discarded() ? Json(text) : board;
}

} // namespace

Result<Position> parsePosition(const Game& game, std::string_view typedText,
                               std::optional<Player> mover) {
  const std::string text =
      game.description().hasNotation ? withAsciiForms(typedText) : std::string(typedText);
  const bool isStart = lowerCase(trim(text)) == "start";
  if (isStart && !mover) {
    return game.start();
  }
  const auto board = boardOf(game, isStart ? boardText(game, game.start()) : text);
  auto position = board ? game.readBoard(*board, mover) : board.failure();
  if (position && mover && !position->isOver() && mover != position->mover) {
    return Failure{"it is player " + std::to_string(position->mover) + "'s move on this board",
                   "leave the player out: the mover follows from the board"};
  }
  return position;
}

Result<Outcome> playTyped(const Game& game, const Position& position, std::string_view move) {
  return game.tryMove(position, withAsciiForms(move));
}

Result<Position> parseBoardJson(const Game& game, const Json& board) {
  const auto text = typedBoard(game, board);
  return text ? parsePosition(game, *text) : Failure{"this is not a board"};
}

std::string boardText(const Game& game, const Position& position) {
  return typedBoard(game, game.writeBoard(position)).value();
}

Result<Outcome> playText(const Game& game, std::string_view board, std::string_view move,
                         std::optional<Player> mover) {
  const auto position = parsePosition(game, board, mover);
  return position ? playTyped(game, *position, move) : position.failure();
}

std::optional<ForbiddenMove> findForbidden(const Game& game, const Position& position,
                                           std::string_view text, DrawingStyle style) {
  // In an external engine's notation, two moves may differ only in case.
  const auto spelling = [&](std::string_view move) {
    const std::string plain(trim(withAsciiForms(move)));
    return game.description().hasNotation ? lowerCase(plain) : plain;
  };
  for (auto& forbidden : game.forbiddenMoves(position, style)) {
    if (spelling(forbidden.move) == spelling(text)) {
      return std::move(forbidden);
    }
  }
  return game.banOn(position, withAsciiForms(text), style);
}

Result<MoveRequest> parseRequest(const Game& game, std::string_view line) {
  const std::string help = R"(send one {"board": […], "move": …} a line)";
  // Use JSON with sorted keys, because looking up a key in ordered JSON takes linear time.
  const auto request = parseShallow<nlohmann::json>(line);
  if (!request.is_object()) {
    return Failure{"the line is not a JSON object", help};
  }
  Names texts;
  for (const std::string key : {"board", "move"}) {
    const auto found = request.find(key);
    if (found == request.end()) {
      return Failure{"the line has no `" + key + "`", help};
    }
    const auto text = key == "board" ? typedBoard(game, *found) : typed(*found, false);
    if (!text) {
      return Failure{"`" + key + "` has the wrong type", help};
    }
    texts.push_back(*text);
  }
  if (!game.isDeclaredByPack() || !request.contains("player")) {
    return MoveRequest{texts[0], texts[1]};
  }
  const auto mover = parseInteger(typed(request["player"], false).value_or(""));
  if (mover <= nobody) {
    return Failure{"`player` is not a player", "players count from 1"};
  }
  return MoveRequest{texts[0], texts[1], mover};
}

Result<Outcome> playRequest(const Game& game, std::string_view line) {
  const auto request = parseRequest(game, line);
  return request ? playText(game, request->board, request->move, request->mover)
                 : request.failure();
}

} // namespace mangala
