#include "engine/game.h"

#include "base/strings.h"
#include "engine/measured/facts.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Calls an optional function, or returns an empty value if the game left the function out.
template <class Function> auto callIfGiven(const Function& function, const auto&... arguments) {
  return function ? function(arguments...) : typename Function::result_type();
}

Move sampleOf(const Chance& chance, const Position& position, int seed) {
  if (!chance.sample) {
    throw EngineFailure("it neither lists the outcomes of chance nor samples them");
  }
  return chance.sample(position, seed);
}

/// Must return the same moves as `chanceMoves` in src/client/api/chance.ts.
std::vector<Move> chanceMoves(const Chance& chance, const Position& position) {
  auto moves = namesOf(chance.outcomes(position), &WeightedMove::move);
  if (moves.empty()) {
    for (const int seed : {271'828'182, 314'159'265, 1'414'213'562}) {
      if (Move move = sampleOf(chance, position, seed); std::ranges::count(moves, move) == 0) {
        moves.push_back(std::move(move));
      }
    }
  }
  return moves;
}

const Chance& chanceOf(const Definition& definition) {
  if (!definition.chance) {
    throw EngineFailure("a position awaits chance, in a game without a Chance part");
  }
  return *definition.chance;
}

void checkEnding(const Position& position) {
  if (position.isOver() != position.winner.has_value()) {
    throw EngineFailure("a position must have either a `mover` or a `winner`");
  }
}

} // namespace

std::shared_ptr<const Game> makeGame(Definition definition) {
  return std::make_shared<Game>(std::move(definition));
}

Game::Game(Definition definition) : definition_(std::move(definition)) {
  const Rules& rules = definition_.rules;
  if (!rules.start || !rules.readBoard || !rules.writeBoard || !rules.listMoves || !rules.play) {
    throw EngineFailure("it lacks one of start, readBoard, writeBoard, listMoves and play");
  }
  if ((hasChance() && !definition_.chance->outcomes) ||
      (hasSecrets() && !definition_.secrets->view) ||
      (definition_.scoring && !definition_.scoring->score)) {
    throw EngineFailure("it lacks one of Chance::outcomes, Secrets::view and Scoring::score");
  }
  auto& fields = definition_.description.facts;
  if (findNamed(fields, "endsGame") == nullptr) {
    fields.insert(fields.end(), {endsGameField(), resultField()});
  }
  endingIndex_ = findNamed(fields, "endsGame") - fields.data();
}

std::shared_ptr<const Game> Game::withFacts(const std::vector<Field>& measured) const {
  Definition definition = definition_;
  std::ranges::copy(measured, std::back_inserter(definition.description.facts));
  return makeGame(std::move(definition));
}

Result<Position> Game::readBoard(const Json& board, std::optional<Player> mover) const {
  if (mover > players()) {
    return Failure{
        fmt::format("there is no player {}", *mover),
        fmt::format("the players are 1 {} {}", players() == 2 ? "and" : "to", players())};
  }
  auto position = definition_.rules.readBoard(board, mover);
  if (position) {
    checkEnding(*position);
  }
  return position;
}

Json Game::writeBoard(const Position& position) const {
  return definition_.rules.writeBoard(position);
}

std::vector<Move> Game::legalMoves(const Position& position) const {
  if (position.isOver()) {
    return {};
  }
  auto moves = position.awaitsChance ? chanceMoves(chanceOf(definition_), position)
                                     : definition_.rules.listMoves(position);
  if (moves.empty()) {
    const std::string board = compactJson(writeBoard(position));
    throw EngineFailure(
        {.what = fmt::format("it lists no move on {}, where play goes on", shortened(board, 300)),
         .details = "the move that ends a game must name the winner, and a player who cannot move "
                    "needs a move that passes",
         .board = board});
  }
  return moves;
}

std::vector<Move> Game::movesToPlay(const Position& position) const {
  auto moves = legalMoves(position);
  prefetch(position, moves);
  return moves;
}

Move Game::randomMove(const Position& position, Random& random) const {
  if (!position.awaitsChance) {
    return random.pick(legalMoves(position));
  }
  auto outcomes = chanceOutcomes(position);
  if (outcomes.empty()) {
    const int seed = 1 + static_cast<int>(random.below(Chance::lastSeed));
    return sampleOf(chanceOf(definition_), position, seed);
  }
  auto drawn = outcomes.begin();
  for (auto left = static_cast<int>(random.below(totalWeight(outcomes))); left >= drawn->weight;
       ++drawn) {
    left -= drawn->weight;
  }
  return std::move(drawn->move);
}

Result<Outcome> Game::tryMove(const Position& position, std::string_view move) const {
  auto played = definition_.rules.play(position, move);
  if (!played) {
    return played;
  }
  auto& [before, made, after, values] = *played;
  checkEnding(after);
  const auto ending = endingFacts(after, before.mover, teams());
  values.reserve(facts().size());
  values.insert(values.begin() + std::min(endingIndex_, std::ssize(values)), ending.begin(),
                ending.end());
  if (facts().back().isMeasured) {
    addMeasuredFacts(*this, *played);
  }
  // Equal literals usually share an address, and comparing addresses is quicker than comparing
  // text.
  const auto isOf = [](const NamedValue& fact, const Field& field) {
    return fact.name.data() == field.name.data() || fact.name == field.name;
  };
  if (!std::ranges::equal(values, facts(), isOf)) {
    throw EngineFailure(fmt::format("it describes the facts {}, and gives {}",
                                    join(namesOf(facts())), join(namesOf(values))));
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

Position Game::next(const Position& position, const Move& move) const {
  const auto& quickly = definition_.search.next;
  return quickly ? quickly(position, move) : play(position, move).after;
}

int totalWeight(const std::vector<WeightedMove>& outcomes) {
  int total = 0;
  for (const WeightedMove& outcome : outcomes) {
    total += outcome.weight;
  }
  return total;
}

std::vector<WeightedMove> Game::chanceOutcomes(const Position& position) const {
  return position.awaitsChance ? chanceOf(definition_).outcomes(position)
                               : std::vector<WeightedMove>();
}

bool Game::isSampled(const Position& position) const {
  return position.awaitsChance && chanceOutcomes(position).empty();
}

std::optional<int> Game::weightOf(const Outcome& outcome) const {
  const auto listed = chanceOutcomes(outcome.before);
  const auto found = std::ranges::find(listed, outcome.move, &WeightedMove::move);
  return found != listed.end() ? std::optional(found->weight) : std::nullopt;
}

Position Game::view(const Position& position, Player viewer) const {
  return hasSecrets() ? definition_.secrets->view(position, viewer) : position;
}

Move Game::seenMove(const Outcome& outcome, Player viewer) const {
  if (!hasSecrets() || outcome.before.isChoiceOf(viewer)) {
    return outcome.move;
  }
  const Json told = details(outcome).value("publicMove", Json());
  if (!told.is_null()) {
    return told.is_string() ? told.get<std::string>() : compactJson(told);
  }
  if (!outcome.before.awaitsChance) {
    return outcome.move;
  }
  const auto space = outcome.move.find(' ');
  return space != std::string::npos ? outcome.move.substr(0, space) : "?";
}

const Condition* Game::bluff() const {
  return hasManyMoves() && definition_.manyMoves->bluff ? &*definition_.manyMoves->bluff : nullptr;
}

bool Game::isBluff(const Outcome& outcome) const {
  return bluff() != nullptr && holds(*bluff(), outcome.facts);
}

bool Game::mayBluff(const Position& position) const {
  return bluff() != nullptr && definition_.manyMoves->isComposed(position);
}

std::string Game::moveForms(const Position& position) const {
  const auto& many = definition_.manyMoves;
  return many && many->isComposed(position) ? many->forms : "";
}

std::vector<int> Game::score(const Position& position) const {
  return definition_.scoring ? definition_.scoring->score(position)
                             : pointForTheWinner(position, players(), teams());
}

std::vector<int> pointForTheWinner(const Position& position, int players, const Teams& teams) {
  std::vector<int> points(players);
  for (Player player = 1; player <= players; ++player) {
    points[player - 1] = teams.hasWon(position, player) ? 1 : 0;
  }
  return points;
}

std::vector<Piece> Game::pieces(const Position& position) const {
  return callIfGiven(definition_.drawing.pieces, position);
}

int Game::piecesInPlay(const Position& position) const {
  int total = 0;
  for (const Piece& piece : pieces(position)) {
    const int* index = std::get_if<int>(&piece.cell);
    if (index == nullptr || std::ranges::count(layout().scoreCells, *index) == 0) {
      total += piece.count.value_or(1);
    }
  }
  return total;
}

const Sides& Game::sides() const {
  // A game may open with a few rolls or draws.
  constexpr int mostMoves = 8;
  const std::scoped_lock held(sidesGuard_);
  if (sides_) {
    return *sides_;
  }
  Sides sides;
  Position position = start();
  for (int i = 0; i < mostMoves && players() == 2 && !position.isOver(); ++i) {
    // `play` would measure the move, which needs the sides.
    Position after =
        definition_.rules.play(position, std::ranges::min(legalMoves(position))).orRefuse().after;
    if (learnSides(layout(), piecesOnBoard(pieces(position)), piecesOnBoard(pieces(after)),
                   position.mover, sides)) {
      break;
    }
    position = std::move(after);
  }
  return sides_.emplace(std::move(sides));
}

Json Game::details(const Outcome& outcome) const {
  Json fields = callIfGiven(definition_.drawing.details, outcome);
  if (facts().back().isMeasured) {
    mendStepOfPromotion(*this, outcome, fields);
  }
  for (const char* list : {"path", "steps"}) {
    if (!fields.contains(list)) {
      fields[list] = Json::array();
    }
  }
  return fields;
}

std::vector<std::pair<Interned, std::string>> Game::phrasesOf(const Outcome& outcome) const {
  const Json fields = description().phrases.empty() ? Json() : details(outcome);
  std::vector<std::pair<Interned, std::string>> phrases;
  for (const Interned name : description().phrases) {
    const Json phrase = fields.value(std::string(name), Json());
    phrases.emplace_back(name, phrase.is_string() ? phrase.get<std::string>() : "");
  }
  return phrases;
}

std::string Game::nameMove(const Move& move, Audience audience) const {
  if (const auto index = layout().indexNoun.empty() ? std::nullopt : parseInteger(move)) {
    return audience == Audience::player
               ? std::to_string(*index + 1)
               : fmt::format("index {} ({} {})", move, layout().indexNoun, *index + 1);
  }
  const FixedCell cell = layout().movesAreCells ? layout().cells.at(std::stoi(move)) : FixedCell();
  if (!cell.number) {
    return move;
  }
  return audience == Audience::player
             ? std::to_string(*cell.number)
             : fmt::format("index {} ({} {})", move, cell.kind, *cell.number);
}

std::string Game::summarise(const Outcome& outcome) const {
  const auto& given = definition_.drawing.summarise;
  return given ? given(outcome) : remarkNames(description(), outcome.facts);
}

std::string Game::draw(const Position& position, const Outcome* marked, DrawingStyle style) const {
  const auto& given = definition_.drawing.draw;
  return given ? given(position, marked, style) : drawPlainGrid(position, marked, style);
}

std::unique_ptr<Solver> Game::solver(const SolverSettings& settings) const {
  return definition_.search.solver(settings);
}

int Game::movesTriedForFacts(const Position& position) const {
  return callIfGiven(definition_.search.movesTriedForFacts, position);
}

bool Game::mayWinAtOnce(const Position& position) const {
  const Search& search = definition_.search;
  const auto& test = hasExactWinTest() ? search.canWinAtOnce : search.mayWinAtOnce;
  return !test || test(position);
}

std::vector<Position> Game::edgeCases() const {
  return callIfGiven(definition_.samples.edgeCases);
}

std::vector<Position> Game::simplerPositions(const Position& position) const {
  return callIfGiven(definition_.samples.simplerPositions, position);
}

std::vector<Position> Game::neighbours(const Position& position) const {
  return callIfGiven(definition_.samples.neighbours, position);
}

std::optional<Failure> Game::checkMaterial(const Position& position) const {
  return callIfGiven(definition_.samples.checkMaterial, position);
}

std::vector<ForbiddenMove> Game::forbiddenMoves(const Position& position,
                                                DrawingStyle style) const {
  return callIfGiven(definition_.bans.list, position, style);
}

std::optional<ForbiddenMove> Game::banOn(const Position& position, std::string_view move,
                                         DrawingStyle style) const {
  return callIfGiven(definition_.bans.find, position, move, style);
}

void Game::prefetch(std::span<const PlannedMoves> planned) const {
  askAhead(planned);
  if (isExternal() && facts().back().isMeasured) {
    std::vector<PlannedMoves> measured(planned.begin(), planned.end());
    std::ranges::for_each(measured, [use = useForMeasuring(*this)](auto& each) { each.use = use; });
    askAhead(measured);
  }
}

void Game::prefetch(const Position& position, const std::vector<Move>& moves) const {
  if (isExternal() && !moves.empty()) {
    prefetch(std::array{PlannedMoves{position, moves}});
  }
}

void Game::prefetchAfter(const Position& position, const std::vector<Move>& moves) const {
  std::vector<PlannedMoves> planned;
  for (std::size_t i = 0; isExternal() && i < moves.size(); ++i) {
    if (Position after = next(position, moves[i]); !after.isOver()) {
      planned.push_back({std::move(after)});
    }
  }
  askAhead(planned);
}

} // namespace mangala
