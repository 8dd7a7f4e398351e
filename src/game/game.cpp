#include "game/game.h"

#include "core/words.h"
#include "game/plain_grid.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// An optional function's answer, or else an empty one.
template <class Function, class... Arguments>
auto ask(const Function& function, const Arguments&... arguments) {
  return function ? function(arguments...) : typename Function::result_type();
}

} // namespace

Game::Game(Definition definition) : parts_(std::move(definition)) {
  const Rules& rules = parts_.rules;
  if (!rules.start || !rules.readBoard || !rules.writeBoard || !rules.listMoves || !rules.play) {
    throw EngineFailure("it lacks one of start, readBoard, writeBoard, listMoves and play");
  }
  auto& facts = parts_.description.facts;
  if (findNamed(facts, "endsGame") == nullptr) {
    facts.insert(facts.end(), {endsGameField(), resultField()});
  }
  endingPlace_ = findNamed(facts, "endsGame") - facts.data();
}

std::vector<Move> Game::legalMoves(const Position& position) const {
  if (position.isOver()) {
    return {};
  }
  auto moves = parts_.rules.listMoves(position);
  if (moves.empty()) {
    throw EngineFailure(fmt::format("it lists no move on {}, where play goes on",
                                    compactJson(boardJson(position))));
  }
  return moves;
}

Result<Outcome> Game::tryMove(const Position& position, std::string_view move) const {
  auto played = parts_.rules.play(position, move);
  if (!played) {
    return played;
  }
  Outcome outcome = std::move(played).orRefuse();
  if (outcome.after.isOver() != outcome.after.winner.has_value()) {
    throw EngineFailure("a position must have either a `mover` or a `winner`");
  }
  Values& facts = outcome.facts;
  const auto ending = endingFacts(outcome.after, outcome.before.mover);
  facts.insert(facts.begin() + std::min(endingPlace_, std::ssize(facts)), ending.begin(),
               ending.end());
  if (!std::ranges::equal(facts, description().facts,
                          [](auto& fact, auto& field) { return fact.name == field.name; })) {
    throw EngineFailure(fmt::format("it describes the facts {}, and gives {}",
                                    join(namesOf(description().facts)), join(namesOf(facts))));
  }
  return outcome;
}

Outcome Game::play(const Position& position, const Move& move) const {
  auto outcome = tryMove(position, move);
  if (!outcome) {
    throw EngineFailure(fmt::format("it lists the move {}, and then refuses it: {}", quote(move),
                                    outcome.failure().message));
  }
  return std::move(outcome).orRefuse();
}

Position Game::next(const Position& position, const Move& move) const {
  return search().next ? search().next(position, move) : play(position, move).after;
}

Result<Position> Game::readBoard(const Json& board, std::optional<Player> mover) const {
  if (mover > description().players) {
    return Failure{fmt::format("there is no player {}", *mover),
                   fmt::format("the players are 1 {} {}", description().players == 2 ? "and" : "to",
                               description().players)};
  }
  return parts_.rules.readBoard(board, mover);
}

Json Game::boardJson(const Position& position) const {
  return parts_.rules.writeBoard(position);
}

std::vector<int> Game::score(const Position& position) const {
  if (parts_.scoring.score) {
    return parts_.scoring.score(position);
  }
  std::vector<int> points;
  for (Player player = 1; player <= description().players; ++player) {
    points.push_back(position.winner == player ? 1 : 0);
  }
  return points;
}

std::optional<Failure> Game::checkMaterial(const Position& position) const {
  return ask(parts_.scoring.checkMaterial, position);
}

int Game::movesTriedForFacts(const Position& position) const {
  return ask(search().movesTriedForFacts, position);
}

std::vector<Position> Game::edgeCases() const {
  return ask(parts_.samples.edgeCases);
}

std::vector<Position> Game::simplerPositions(const Position& position) const {
  return ask(parts_.samples.simplerPositions, position);
}

std::vector<Position> Game::neighbours(const Position& position) const {
  return ask(parts_.samples.neighbours, position);
}

std::vector<ForbiddenMove> Game::forbiddenMoves(const Position& position,
                                                DrawingStyle style) const {
  return ask(parts_.forbiddenMoves, position, style);
}

Result<PlanMatch> Game::matchPlan(const Position& position, const Plan& plan) const {
  if (!parts_.matchPlan) {
    return Failure{"this game has no planned moves", "they need an outcome with `normalized`"};
  }
  return parts_.matchPlan(position, plan);
}

std::vector<Piece> Game::pieces(const Position& position) const {
  return ask(parts_.drawing.pieces, position);
}

int Game::piecesInPlay(const Position& position) const {
  int total = 0;
  for (const Piece& piece : pieces(position)) {
    const int* index = std::get_if<int>(&piece.cell);
    if (index == nullptr || std::ranges::count(description().layout.scoreCells, *index) == 0) {
      total += piece.count.value_or(1);
    }
  }
  return total;
}

Json Game::details(const Outcome& outcome) const {
  return parts_.drawing.details ? parts_.drawing.details(outcome)
                                : Json{{"path", Json::array()}, {"steps", Json::array()}};
}

Json Game::extraDetails(const Outcome& outcome) const {
  return parts_.drawing.extraDetails ? parts_.drawing.extraDetails(outcome) : Json::object();
}

const FixedCell* Game::cellOf(const Move& move) const {
  const CellLayout& layout = description().layout;
  const auto index = layout.movesAreCells ? parseInteger(move) : std::nullopt;
  return index && layout.cells.at(*index).number ? &layout.cells[*index] : nullptr;
}

std::string Game::nameMove(const Move& move) const {
  const FixedCell* cell = cellOf(move);
  return cell != nullptr ? fmt::format("index {} ({} {})", move, cell->kind, *cell->number) : move;
}

std::string Game::nameMoveForPlayers(const Move& move) const {
  const FixedCell* cell = cellOf(move);
  return cell != nullptr ? std::to_string(*cell->number) : move;
}

std::string Game::summarise(const Outcome& outcome) const {
  if (parts_.terminal.summarise) {
    return parts_.terminal.summarise(outcome);
  }
  Names names;
  for (const Remark& remark : description().explanations) {
    if (remark.possible && holds(remark.when, outcome.facts)) {
      names.emplace_back(remark.name);
    }
  }
  return "[" + join(names) + "]";
}

std::string Game::draw(const Position& position, const Outcome* marked, DrawingStyle style) const {
  return parts_.terminal.draw ? parts_.terminal.draw(position, marked, style)
                              : drawPlainGrid(*this, position, marked, style);
}

Result<std::shared_ptr<const Game>> createGame(const Engine& engine, const Values& options) {
  auto definition = engine.define(options);
  if (!definition) {
    return definition.failure();
  }
  return {std::make_shared<Game>(std::move(definition).orRefuse())};
}

} // namespace mangala
