#include "games/ludo/parts.h"

#include <bitset>

namespace mangala::ludo {
namespace {

using namespace std::string_view_literals;
using Squares = std::bitset<trackSquares>;
using Faces = std::bitset<dieFaces + 1>;

/// Returns a set with the token's square, or an empty set if the token cannot be captured there.
Squares exposedAt(const Rules& rules, int player, int progress) {
  const auto square = squareOf(rules, player, progress);
  return square && !isSafe(rules, *square) ? Squares().set(*square) : Squares();
}

/// The rolls with which the player, were it their turn, could capture on one of the squares.
Faces rollsThatHit(const Rules& rules, const Board& board, int player, Squares squares) {
  Faces faces;
  for (int token = 0; token < tokensEach && squares.any(); ++token) {
    const int from = board.tokens[player][token];
    const auto first = squareOf(rules, player, from + 1);
    for (int roll = 1; first && roll <= dieFaces; ++roll) {
      const int to = progressAfter(from, roll);
      if (to <= lastOnTrack && squares[(*first + to - from - 1) % trackSquares] &&
          obstacleTo(rules, {board.tokens, player, roll}, token) == Obstacle::none) {
        faces.set(roll);
      }
    }
  }
  return faces;
}

struct Odds {
  int risk = 0;
  int tokenRisk = 0;
  int attack = 0;
};

/// `landed` is the progress of the token that moved.
Odds oddsOn(const Rules& rules, const Board& board, int mover, int landed) {
  Squares own;
  Squares others;
  for (int player = 0; player < rules.players; ++player) {
    for (const int progress : board.tokens[player]) {
      (player == mover ? own : others) |= exposedAt(rules, player, progress);
    }
  }
  Faces risk;
  Faces tokenRisk;
  for (int other = 0; other < rules.players; ++other) {
    if (const Faces hits = other != mover ? rollsThatHit(rules, board, other, own) : 0;
        hits.any()) {
      risk |= hits;
      tokenRisk |= rollsThatHit(rules, board, other, exposedAt(rules, mover, landed));
    }
  }
  const auto count = [](Faces faces) { return static_cast<int>(faces.count()); };
  return {count(risk), count(tokenRisk), count(rollsThatHit(rules, board, mover, others))};
}

/// The opponents' tokens that a move met. Measured on the boards, so that laws can test the rules.
struct Encounters {
  int met = 0;
  int captured = 0;
  int pairs = 0;
};

Encounters encountersOf(const Rules& rules, const Board& before, const Board& after, int from,
                        int to) {
  Encounters found;
  for (int other = 0; other < rules.players; ++other) {
    if (other == before.player) {
      continue;
    }
    found.captured += countAt(after, other, inYard) - countAt(before, other, inYard);
    for (int progress = from + 1; progress <= to; ++progress) {
      const auto square = squareOf(rules, before.player, progress);
      const int there = square ? tokensOn(rules, before, other, *square) : 0;
      found.met += progress == to ? there : 0;
      found.pairs += square && there > 1 && !isSafe(rules, *square) ? 1 : 0;
    }
  }
  return found;
}

std::string_view landingAt(const Rules& rules, int player, int progress) {
  if (const auto square = squareOf(rules, player, progress)) {
    return isSafe(rules, *square) ? "safe" : "track";
  }
  if (progress == inYard) {
    return none;
  }
  return progress == atHome ? "home" : "column";
}

std::string_view actionOf(const Board& before, int token) {
  if (token == pass) {
    return before.roll == 0 ? "roll" : "pass";
  }
  return before.tokens[before.player][token] == inYard ? "enter" : "advance";
}

std::vector<Field> factFields() {
  const int others = (seats - 1) * tokensEach;
  return {
      choiceField("action", {"roll", "enter", "advance", "pass"}, "The kind of move"),
      numberField("roll", 1, dieFaces, "What the die shows"),
      numberField("sixes", 0, mostSixes + 1, "Sixes in a row, this roll included"),
      numberField("choices", 0, tokensEach, "Tokens that can use this roll"),
      textOnly(numberField("tokenNumber", 0, tokensEach, "The token moved, from 1")),
      numberField("distance", 0, dieFaces, "Squares that it advanced"),
      numberField("needed", 0, atHome, "Squares that it had left to home, if it advanced"),
      numberField("progress", inYard, atHome, "Its progress afterwards; -1 if none moved"),
      choiceField("landing", {none, "track", "safe", "column", "home"}, "Where it ended"),
      numberField("opponentsMet", 0, others, "Opponents' tokens that stood there"),
      numberField("captured", 0, others, "Tokens sent back to their yards"),
      numberField("pairsMet", 0, dieFaces, "Opponents' pairs on its way, safe squares apart"),
      numberField("inYard", 0, tokensEach, "The mover's tokens in the yard afterwards"),
      numberField("atHome", 0, tokensEach, "The mover's tokens at home afterwards"),
      flagField("rollsAgain", "The mover has earned another roll"),
      numberField("seatsOn", 0, seats - 1, "How many players further the die went"),
      numberField("risk", 0, dieFaces, "Rolls in six with which an opponent could capture next"),
      numberField("tokenRisk", 0, dieFaces, "Those that could capture the token moved"),
      numberField("attack", 0, dieFaces, "Rolls in six with which the mover could capture next")};
}

} // namespace

Description describe(const Rules& rules) {
  const auto action = [](std::string_view name) { return is("action", name); };
  const auto wins = is("result", "win"sv);
  const auto captures = atLeast("captured", 1);
  const auto arrives = is("landing", "home"sv);
  const auto isSafe = allOf({action("advance"), is("landing", "safe"sv)});
  const auto isVoid = rules.voidsThirdSix ? atLeast("sixes", voidSix) : anyOf({});
  std::vector<Interned> bans{"yard", "overshoot"};
  if (rules.voidsThirdSix) {
    bans.emplace_back("thirdSix");
  }
  if (rules.blocks) {
    bans.emplace_back("block");
  }
  return {.players = rules.players,
          .layout = layoutOf(rules),
          .facts = factFields(),
          .constants = {{"players", rules.players},
                        {"tokens", tokensEach},
                        {"dieFaces", dieFaces},
                        {"entryRoll", dieFaces},
                        {"voidSix", voidSix},
                        {"trackSquares", trackSquares},
                        {"columnSquares", columnSquares},
                        {"safeCount", rules.safeSquares ? 2 * seats : 0}},
          .explanations = {{"Roll", action("roll")},
                           {"Enter", action("enter")},
                           {"Advance", action("advance")},
                           {"Pass", allOf({action("pass"), negation(isVoid)})},
                           {"ThirdSix", allOf({action("pass"), isVoid}), rules.voidsThirdSix},
                           {"Capture", captures},
                           {"Safe", isSafe, rules.safeSquares},
                           {"Home", arrives},
                           {"Danger", atLeast("tokenRisk", 1)},
                           {"Again", is("rollsAgain", true)},
                           {"Win", wins}},
          .hints = {{"Win", wins},
                    {"Capture", captures},
                    {"Home", arrives},
                    {"Enter", action("enter")},
                    {"Safe", isSafe, rules.safeSquares}},
          .bans = bans};
}

Values factsOf(const Rules& rules, const Board& before, int token, const Board& after) {
  const int mover = before.player;
  const Board& rolled = before.roll == 0 ? after : before;
  const int from = token == pass ? inYard : before.tokens[mover][token];
  const int to = token == pass ? inYard : after.tokens[mover][token];
  const bool isOver = hasWon(after, mover);
  const auto [met, captured, pairs] = encountersOf(rules, before, after, from, to);
  const Odds odds = isOver ? Odds() : oddsOn(rules, after, mover, to);
  int choices = 0;
  for (int each = 0; each < tokensEach; ++each) {
    choices += obstacleTo(rules, rolled, each) == Obstacle::none ? 1 : 0;
  }
  return {{"action", actionOf(before, token)},
          {"roll", rolled.roll},
          {"sixes", rolled.roll == dieFaces ? before.sixes + 1 : 0},
          {"choices", choices},
          {"tokenNumber", token + 1},
          {"distance", from == inYard ? 0 : to - from},
          {"needed", from == inYard ? 0 : atHome - from},
          {"progress", to},
          {"landing", landingAt(rules, mover, to)},
          {"opponentsMet", met},
          {"captured", captured},
          {"pairsMet", pairs},
          {"inYard", countAt(after, mover, inYard)},
          {"atHome", countAt(after, mover, atHome)},
          {"rollsAgain", before.roll != 0 && !isOver && after.player == mover},
          {"seatsOn", (after.player - mover + rules.players) % rules.players},
          {"risk", odds.risk},
          {"tokenRisk", odds.tokenRisk},
          {"attack", odds.attack}};
}

} // namespace mangala::ludo
