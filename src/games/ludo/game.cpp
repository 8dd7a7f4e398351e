#include "base/strings.h"
#include "games/ludo/parts.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::ludo {
namespace {

using namespace std::string_view_literals;

const std::vector<WeightedMove> rolls{{"roll 1"}, {"roll 2"}, {"roll 3"},
                                      {"roll 4"}, {"roll 5"}, {"roll 6"}};

/// Indexed by `Obstacle`: the ban's name, and the phrase that explains why the token cannot move.
const std::array<std::pair<Interned, std::string_view>, 6> obstacles{
    {{"", ""},
     {"thirdSix", "cannot move on a third six in a row"},
     {"yard", "needs a six to leave the yard"},
     {"", "is at home"},
     {"overshoot", "would go past home"},
     {"block", "has a block in its way"}}};

std::vector<Move> listMoves(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  std::vector<Move> moves;
  moves.reserve(tokensEach);
  for (int token = 0; token < tokensEach; ++token) {
    if (obstacleTo(rules, board, token) == Obstacle::none) {
      moves.emplace_back(1, static_cast<char>('0' + token));
    }
  }
  if (moves.empty()) {
    moves.emplace_back("pass");
  }
  return moves;
}

Position next(const Rules& rules, const Position& position, const Move& move) {
  Board board = boardOf(position);
  if (!position.awaitsChance) {
    return positionOf(afterMove(rules, board, tokenOf(move)));
  }
  board.roll = move.back() - '0';
  return positionOf(board);
}

Failure whyNot(const Rules& rules, const Position& position, const Move& move) {
  if (position.awaitsChance) {
    return {move.starts_with("roll") ? "the die has no " + quote(move)
                                     : "the die is not rolled yet",
            "play one of `roll 1` to `roll 6`, or give the board a `roll`"};
  }
  const std::string help = "the mover can play " + join(listMoves(rules, position));
  if (const auto token = parseInteger(move); token && *token >= 0 && *token < tokensEach) {
    const auto obstacle = static_cast<std::size_t>(obstacleTo(rules, boardOf(position), *token));
    return {fmt::format("the token at index {} {}", *token, obstacles.at(obstacle).second), help};
  }
  if (move == "pass") {
    return {"a player who can move must", help};
  }
  return {move.starts_with("roll") ? "the die is rolled already"
                                   : quote(move) + " is neither `pass` nor a token's index, 0–3",
          help};
}

Result<Outcome> play(const Rules& rules, const Position& position, std::string_view typed) {
  if (position.isOver()) {
    return Failure{"the game is over on this board", "take a token back from home"};
  }
  const std::string text = lowerCase(typed);
  const auto number = parseInteger(trim(text));
  const Move move =
      number ? std::to_string(*number) : join(namesOf(split(text, " \t"), std::identity()), " ");
  if (position.awaitsChance ? std::ranges::count(rolls, move, &WeightedMove::move) == 0
                            : std::ranges::count(listMoves(rules, position), move) == 0) {
    return whyNot(rules, position, move);
  }
  Position after = next(rules, position, move);
  Values facts = factsOf(rules, boardOf(position), tokenOf(move), boardOf(after));
  return Outcome{position, move, std::move(after), std::move(facts)};
}

std::vector<ForbiddenMove> forbiddenMoves(const Rules& rules, const Position& position,
                                          DrawingStyle style) {
  const Board board = boardOf(position);
  std::vector<ForbiddenMove> moves;
  for (int token = 0; board.roll != 0 && token < tokensEach; ++token) {
    const auto& [ban, why] =
        obstacles.at(static_cast<std::size_t>(obstacleTo(rules, board, token)));
    if (!ban.empty()) {
      moves.push_back({std::to_string(token), ban,
                       cellOf(rules, board.player, token, board.tokens[board.player][token]),
                       fmt::format("it {}", why), draw(rules, position, nullptr, style)});
    }
  }
  return moves;
}

std::vector<int> tokensAtHome(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  std::vector<int> counts(rules.players);
  for (int player = 0; player < rules.players; ++player) {
    counts[player] = countAt(board, player, atHome);
  }
  return counts;
}

Result<std::shared_ptr<const Game>> create(const Values& options) {
  const auto flag = [&](std::string_view name) { return std::get<bool>(valueOf(options, name)); };
  const Rules rules{std::get<int>(valueOf(options, "players")),
                    flag("safeSquares"),
                    flag("blocks"),
                    valueOf(options, "thirdSix") == Value("void"sv),
                    flag("rollAfterCapture"),
                    flag("rollAfterHome"),
                    flag("rollAfterIdleSix")};
  const auto with = [&](auto function) { return std::bind_front(function, rules); };
  return makeGame(
      {.description = describe(rules),
       .rules = {[] { return positionOf(startBoard()); },
                 [rules](const Json& board, auto /*mover*/) { return readBoard(rules, board); },
                 with(writeBoard), with(listMoves), with(play)},
       .chance = Chance{[](const Position&) { return rolls; }},
       .scoring = Scoring{.score = with(tokensAtHome), .decidesWinner = false},
       .drawing = {with(pieces), with(details), with(draw)},
       .search = {with(next)},
       .samples = samplesOf(rules),
       .bans = {.list = with(forbiddenMoves)}});
}

} // namespace

Engine engine(const FileReader& /*files*/) {
  return {"ludo",
          {numberField("players", 2, seats, "How many play"),
           flagField("safeSquares", "Nothing is captured on a start square or a star"),
           flagField("blocks", "Opponents can neither land on nor pass two tokens of one colour"),
           choiceField("thirdSix", {"plays", "void"}, "What the third six in a row does"),
           flagField("rollAfterCapture", "A capture earns another roll"),
           flagField("rollAfterHome", "Bringing a token home earns another roll"),
           flagField("rollAfterIdleSix", "A six with no move earns another roll")},
          create};
}

} // namespace mangala::ludo
