#include "games/duel/parts.h"

#include <nlohmann/json.hpp>

namespace mangala::duel {
namespace {

Position next(const Rules& rules, const Position& position, const Move& move) {
  return positionOf(apply(rules, boardOf(position), actionOf(rules, move).orRefuse()).board);
}

Result<Outcome> play(const Rules& rules, const Position& position, std::string_view typed) {
  const Board board = boardOf(position);
  const auto action = actionOf(rules, typed);
  if (const auto fault = action ? whyIllegal(rules, board, *action) : action.failure()) {
    return *fault;
  }
  const Played played = apply(rules, board, *action);
  return Outcome{position, moveOf(rules, *action), positionOf(played.board),
                 factsOf(rules, board, *action, played)};
}

/// Lists the outcomes only for a single gap, because each further gap multiplies them by seven.
std::vector<WeightedMove> outcomes(const Rules& rules, const Position& position) {
  std::vector<WeightedMove> listed;
  if (gapsOf(boardOf(position).grid).size() == 1) {
    for (const auto [kind, weight] : blockOdds) {
      listed.push_back({moveOf(rules, {Verb::fill, {kind}}), weight});
    }
  }
  return listed;
}

Move sample(const Rules& rules, const Position& position, int seed) {
  const Board board = boardOf(position);
  return moveOf(rules, {board.phase == Phase::deal ? Verb::deal : Verb::fill,
                        drawBlocks(rules, board, seed)});
}

std::vector<int> healthOf(const Position& position) {
  const Board board = boardOf(position);
  return {board.fighters[0].health, board.fighters[1].health};
}

Result<std::shared_ptr<const Game>> create(const Values& options) {
  const auto number = [&](std::string_view name) { return std::get<int>(valueOf(options, name)); };
  const auto chosen = [&](std::string_view name) {
    return valueOf(options, name) == Value(characterNames[0]) ? Character::karm : Character::koray;
  };
  const Rules rules{number("columns"),    number("depth"),   number("health"),
                    number("movesATurn"), number("absorbs"), {chosen("first"), chosen("second")}};
  const auto with = [&](auto function) { return std::bind_front(function, rules); };
  return makeGame(
      {.description = describe(rules),
       .rules = {[rules] { return positionOf(startBoard(rules)); },
                 [rules](const Json& board, auto /*mover*/) { return readBoard(rules, board); },
                 with(writeBoard), with(listMoves), with(play)},
       .chance = Chance{with(outcomes), with(sample)},
       .scoring = Scoring{.score = healthOf, .decidesWinner = false},
       .drawing = {with(pieces), with(details), with(draw)},
       .search = {with(next)},
       .samples = {with(edgeCases)}});
}

} // namespace

Engine engine(const FileReader& /*files*/) {
  return {"duel",
          {numberField("columns", 4, 12, "The width of the grid"),
           numberField("depth", 4, 10, "The rows of each board"),
           numberField("health", 1, 999, "What each player starts with"),
           numberField("movesATurn", 1, 20, "Swaps, deletions and activations in a turn"),
           numberField("absorbs", 1, 99, "The damage that each active block of Karm's takes"),
           choiceField("first", characterNames, "Player 1's character"),
           choiceField("second", characterNames, "Player 2's character")},
          create};
}

} // namespace mangala::duel
