#include "engine/game.h"

#include "base/strings.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

template <class Function, class Fallback> void orElse(Function& function, Fallback fallback) {
  function = function ? function : fallback;
}

template <class... Functions> void orNothing(Functions&... functions) {
  (orElse(functions, [](const auto&...) { return typename Functions::result_type(); }), ...);
}

/// The twin of `chanceMoves` in src/client/api/chance.ts.
std::vector<Move> chanceMoves(const Chance& chance, const Position& position) {
  auto moves = namesOf(chance.outcomes(position), &WeightedMove::move);
  if (moves.empty()) {
    for (const int seed : {271'828'182, 314'159'265, 1'414'213'562}) {
      if (Move move = chance.sample(position, seed); std::ranges::count(moves, move) == 0) {
        moves.push_back(std::move(move));
      }
    }
  }
  return moves;
}

void checkEnding(const Position& position) {
  if (position.isOver() != position.winner.has_value()) {
    throw EngineFailure("a position must have either a `mover` or a `winner`");
  }
}

} // namespace

Game::Game(Definition definition) : Definition(std::move(definition)) {
  if (!rules.start || !rules.readBoard || !rules.writeBoard || !rules.listMoves || !rules.play) {
    throw EngineFailure("it lacks one of start, readBoard, writeBoard, listMoves and play");
  }
  if (description.hasChance && !chance.outcomes) {
    throw EngineFailure("it has chance, and lacks its outcomes");
  }
  if (description.hasSecrets && !secrets.view) {
    throw EngineFailure("it has secrets, and lacks a player's view");
  }
  orElse(search.mayEnd, [](const Position&) { return true; });
  orElse(chance.sample, [](const Position&, int) -> Move {
    throw EngineFailure("it neither lists the outcomes of chance nor samples them");
  });
  auto& facts = description.facts;
  if (findNamed(facts, "endsGame") == nullptr) {
    facts.insert(facts.end(), {endsGameField(), resultField()});
  }
  endingPlace_ = findNamed(facts, "endsGame") - facts.data();
  orNothing(drawing.pieces, samples.edgeCases, samples.simplerPositions, samples.neighbours,
            scoring.checkMaterial, search.movesTriedForFacts, search.prepare, search.mayBluff,
            forbiddenMoves, banOn);
  drawing.details = [given = drawing.details](const Outcome& outcome) {
    Json details = given ? given(outcome) : Json::object();
    for (const char* list : {"path", "steps"}) {
      if (!details.contains(list)) {
        details[list] = Json::array();
      }
    }
    return details;
  };
  orElse(drawing.extraDetails, [](const Outcome&) { return Json::object(); });
  orElse(scoring.score, [players = description.players](const Position& position) {
    std::vector<int> points(players);
    if (position.winner > nobody) {
      points.at(*position.winner - 1) = 1;
    }
    return points;
  });
}

std::vector<Move> Game::legalMoves(const Position& position) const {
  if (position.isOver()) {
    return {};
  }
  auto moves = position.awaitsChance ? chanceMoves(chance, position) : rules.listMoves(position);
  if (moves.empty()) {
    const std::string board = compactJson(rules.writeBoard(position));
    throw EngineFailure(
        {.what = fmt::format("it lists no move on {}, where play goes on", shortened(board, 300)),
         .details = "the move that ends a game must name the winner, and a player who cannot move "
                    "needs a move that passes",
         .board = board});
  }
  return moves;
}

bool Game::isSampled(const Position& position) const {
  return position.awaitsChance && chance.outcomes(position).empty();
}

std::optional<int> Game::weightOf(const Outcome& outcome) const {
  const auto listed =
      outcome.before.awaitsChance ? chance.outcomes(outcome.before) : std::vector<WeightedMove>();
  const auto own = std::ranges::find(listed, outcome.move, &WeightedMove::move);
  return own != listed.end() ? std::optional(own->weight) : std::nullopt;
}

Move Game::randomMove(const Position& position, Random& random) const {
  if (!position.awaitsChance) {
    return random.pick(legalMoves(position));
  }
  auto outcomes = chance.outcomes(position);
  if (outcomes.empty()) {
    return chance.sample(position, 1 + static_cast<int>(random.below(Chance::lastSeed)));
  }
  auto drawn = outcomes.begin();
  for (auto left = static_cast<int>(random.below(totalWeight(outcomes))); left >= drawn->weight;
       ++drawn) {
    left -= drawn->weight;
  }
  return std::move(drawn->move);
}

Result<Outcome> Game::tryMove(const Position& position, std::string_view move) const {
  auto played = rules.play(position, move);
  if (!played) {
    return played;
  }
  auto& [before, made, after, facts] = *played;
  checkEnding(after);
  const auto ending = endingFacts(after, before.mover);
  facts.reserve(description.facts.size());
  facts.insert(facts.begin() + std::min(endingPlace_, std::ssize(facts)), ending.begin(),
               ending.end());
  // A literal is mostly at one address, which is quicker to compare than its letters.
  const auto isOf = [](const NamedValue& fact, const Field& field) {
    return fact.name.data() == field.name.data() || fact.name == field.name;
  };
  if (!std::ranges::equal(facts, description.facts, isOf)) {
    throw EngineFailure(fmt::format("it describes the facts {}, and gives {}",
                                    join(namesOf(description.facts)), join(namesOf(facts))));
  }
  return played;
}

Outcome Game::play(const Position& position, const Move& move) const {
  auto outcome = tryMove(position, move);
  if (!outcome) {
    throw EngineFailure(fmt::format("it lists the move {}, and then refuses it: {}", quote(move),
                                    outcome.failure().message));
  }
  return std::move(outcome).orRefuse();
}

void Game::prepare(const Position& position, const std::vector<Move>& moves) const {
  if (search.costOfAMove > 1 && !moves.empty()) {
    search.prepare(std::array{Search::Query{position, moves}});
  }
}

void Game::prepareAfter(const Position& position, const std::vector<Move>& moves) const {
  std::vector<Search::Query> queries;
  for (std::size_t i = 0; search.costOfAMove > 1 && i < moves.size(); ++i) {
    if (Position after = next(position, moves[i]); !after.isOver()) {
      queries.push_back({std::move(after)});
    }
  }
  search.prepare(queries);
}

std::vector<Move> Game::movesToPlay(const Position& position) const {
  auto moves = legalMoves(position);
  prepare(position, moves);
  return moves;
}

Position Game::next(const Position& position, const Move& move) const {
  return search.next ? search.next(position, move) : play(position, move).after;
}

Result<Position> Game::readBoard(const Json& board, std::optional<Player> mover) const {
  if (mover > description.players) {
    return Failure{fmt::format("there is no player {}", *mover),
                   fmt::format("the players are 1 {} {}", description.players == 2 ? "and" : "to",
                               description.players)};
  }
  auto position = rules.readBoard(board, mover);
  if (position) {
    checkEnding(*position);
  }
  return position;
}

Position Game::view(const Position& position, Player viewer) const {
  return description.hasSecrets ? secrets.view(position, viewer) : position;
}

Move Game::seenMove(const Outcome& outcome, Player viewer) const {
  if (!description.hasSecrets || outcome.before.isChoiceOf(viewer)) {
    return outcome.move;
  }
  const Json told = drawing.details(outcome).value("publicMove", Json());
  if (!told.is_null()) {
    return told.is_string() ? told.get<std::string>() : compactJson(told);
  }
  const auto space = outcome.move.find(' ');
  if (!outcome.before.awaitsChance) {
    return outcome.move;
  }
  return space != std::string::npos ? outcome.move.substr(0, space) : "?";
}

std::vector<std::pair<Interned, std::string>> Game::phrasesOf(const Outcome& outcome) const {
  const Json details = description.phrases.empty() ? Json() : drawing.details(outcome);
  std::vector<std::pair<Interned, std::string>> phrases;
  for (const Interned name : description.phrases) {
    const Json phrase = details.value(std::string(name), Json());
    phrases.emplace_back(name, phrase.is_string() ? phrase.get<std::string>() : "");
  }
  return phrases;
}

int Game::piecesInPlay(const Position& position) const {
  int total = 0;
  for (const Piece& piece : drawing.pieces(position)) {
    const int* index = std::get_if<int>(&piece.cell);
    if (index == nullptr || std::ranges::count(description.layout.scoreCells, *index) == 0) {
      total += piece.count.value_or(1);
    }
  }
  return total;
}

std::string Game::nameMove(const Move& move, Audience audience) const {
  const CellLayout& layout = description.layout;
  if (const auto index = layout.indexNoun.empty() ? std::nullopt : parseInteger(move)) {
    return audience == Audience::player
               ? std::to_string(*index + 1)
               : fmt::format("index {} ({} {})", move, layout.indexNoun, *index + 1);
  }
  const FixedCell cell = layout.movesAreCells ? layout.cells.at(std::stoi(move)) : FixedCell();
  if (!cell.number) {
    return move;
  }
  return audience == Audience::player
             ? std::to_string(*cell.number)
             : fmt::format("index {} ({} {})", move, cell.kind, *cell.number);
}

std::string Game::summarise(const Outcome& outcome) const {
  return terminal.summarise ? terminal.summarise(outcome) : remarkNames(description, outcome.facts);
}

std::string Game::draw(const Position& position, const Outcome* marked, DrawingStyle style) const {
  return terminal.draw ? terminal.draw(position, marked, style)
                       : drawPlainGrid(position, marked, style);
}

Result<std::shared_ptr<const Game>> createGame(const Engine& engine, const Values& options) {
  auto definition = engine.define(options);
  if (!definition) {
    return definition.failure();
  }
  return {std::make_shared<Game>(std::move(definition).orRefuse())};
}

} // namespace mangala
