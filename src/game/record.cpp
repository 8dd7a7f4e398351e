#include "game/record.h"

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

Result<Position> parsePosition(const Game& game, std::string_view text,
                               std::optional<Player> mover) {
  if (lowerCase(trim(text)) != "start") {
    return game.parseBoard(text, mover);
  }
  if (!mover) {
    return game.start();
  }
  return game.parseBoard(boardText(game, game.start()), mover);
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
  const auto parsed = game.parseMove(*position, move);
  if (!parsed) {
    return parsed.failure();
  }
  return game.play(*position, *parsed);
}

std::optional<ForbiddenMove> findForbidden(const Game& game, const Position& position,
                                           std::string_view text, DrawingStyle style) {
  for (auto& forbidden : game.forbiddenMoves(position, style)) {
    if (lowerCase(forbidden.move) == lowerCase(trim(text))) {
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

Json requestJson(const Game& game, const Outcome& outcome) {
  return {{"board", game.boardJson(outcome.before)}, {"move", game.moveJson(outcome.move)}};
}

Json outcomeJson(const Game& game, const Outcome& outcome) {
  Json record = objectWithRoom(outcome.facts.size() + 8);
  record["move"] = game.moveJson(outcome.move);
  record["mover"] = outcome.before.mover;
  // Proved facts come last, and are no part of the record.
  for (const auto& [name, value] : std::span(outcome.facts).first(game.vocabulary().facts.size())) {
    if (value != Value(none)) {
      record[std::string(name)] = valueJson(value);
    }
  }
  if (outcome.winner) {
    record["winner"] = *outcome.winner;
  } else {
    record["nextPlayer"] = outcome.after.mover;
  }
  record["board"] = game.boardJson(outcome.after);
  record["score"] = game.score(outcome.after);
  Json details = game.details(outcome);
  for (auto field = details.begin(); field != details.end(); ++field) {
    record[field.key()] = std::move(*field);
  }
  return record;
}

std::string scoreText(const Game& game, const Position& position) {
  Names points;
  for (const int value : game.score(position)) {
    points.push_back(std::to_string(value));
  }
  return join(points, "–");
}

} // namespace mangala
