#include "games/crossword/parts.h"

#include <algorithm>

namespace mangala::crossword {
namespace {

using namespace std::string_view_literals;

/// Counts of a play's blanks, and of the special squares that its tiles cover.
struct Cover {
  int blanks = 0;
  int bonusSquares = 0;
  int letterBonus = 1;
  std::array<int, 5> byBonus{};
  bool hasCentre = false;
};

Cover coverOf(const Placement& placement) {
  Cover cover;
  for (const auto [square, tile] : placement) {
    const Bonus bonus = bonusAt(square);
    cover.blanks += tile >= asBlank ? 1 : 0;
    cover.bonusSquares += bonus != Bonus::none ? 1 : 0;
    cover.letterBonus = std::max(cover.letterBonus, letterFactor(bonus));
    ++cover.byBonus[static_cast<std::size_t>(bonus)];
    cover.hasCentre = cover.hasCentre || square == centre;
  }
  return cover;
}

std::string_view challengeOf(Verb verb, const Board& after, bool isKnown) {
  if (verb == Verb::challenge) {
    return isKnown ? "failure" : "success";
  }
  return after.phase == Phase::challenge ? "available" : none;
}

std::vector<Field> factFields(const Rules& rules) {
  const auto points = [](Interned name, std::string_view meaning) {
    return numberField(name, 0, mostPoints, meaning);
  };
  const auto tiles = [](Interned name, std::string_view meaning) {
    return numberField(name, 0, rackSize, meaning);
  };
  return {
      choiceField("type", verbNames, "The kind of move"),
      points("points", "What the play scores; `points: most` is the top score"),
      tiles("tileCount", "Tiles laid, swapped or drawn"),
      tiles("blanks", "Blanks laid"),
      flagField("allTiles", "It lays all seven tiles"),
      numberField("wordCount", 0, rackSize + 1, "Words that it makes or extends"),
      numberField("length", 0, side, "Letters in the main word"),
      choiceField("direction", {none, "across", "down"}, "Of the main word"),
      numberField("oldTiles", 0, squareCount, "Tiles in its words that were on the board"),
      flagField("isFirst", "The board was empty"),
      flagField("coversCentre", "It lays a tile on the centre"),
      tiles("doubleLetters", "New tiles on such a square"),
      tiles("tripleLetters", "The same"),
      tiles("doubleWords", "The same, the centre included"),
      tiles("tripleWords", "The same"),
      tiles("bonusSquares", "Those four together"),
      numberField("letterBonus", 1, 3, "The most that a letter is multiplied by"),
      numberField("wordBonus", 1, 27, "What the main word is multiplied by"),
      points("faceValue", "The main word's tiles, with no bonus"),
      points("mainPoints", "What the main word scores"),
      points("crossPoints", "What the other words score"),
      points("wordPoints", "Those two together"),
      flagField("known", "No word of the play, or of the one answered, is missing from the list"),
      choiceField("challenge", {none, "available", "success", "failure"},
                  "Whether the play can be challenged, or how a challenge went"),
      points("pointsAtStake", "What the play that is answered scored"),
      numberField("otherGain", -mostPoints, mostPoints,
                  "What its player gains by the answer, the ending apart"),
      flagField("losesTurn", "The challenger loses their turn"),
      tiles("rack", "The mover's tiles afterwards"),
      numberField("bag", 0, tilesInAll, "Tiles in the bag afterwards"),
      numberField("scoreless", 0, scorelessTurns * rules.players + 3,
                  "Turns in a row with no score, afterwards"),
      flagField("goesOut", "It lays the mover's last tile, with the bag empty"),
      choiceField("ending", {none, "out", "scoreless"}, "Why the game ended"),
      points("rackLoss", "At the end, the value of the mover's rack"),
      points("outGain", "At the end, what the player who went out gains"),
      numberField("gain", -mostPoints, mostPoints, "The change in the mover's score"),
      endsGameField(),
      resultField(),
      flagField("tieBreak", "The top score is shared, and the scores before the racks decide")};
}

} // namespace

Condition playOfUnknownWord() {
  return allOf({is("type", "play"sv), is("known", false)});
}

Description describe(const Rules& rules, std::string_view tileSet) {
  const auto type = [](std::string_view name) { return is("type", name); };
  const bool hasChallenges = rules.hasChallenges;
  return {
      .players = rules.players,
      .layout = layoutOf(),
      .facts = factFields(rules),
      .constants = {{"players", rules.players},
                    {"tiles", tileSet},
                    {"judge", hasChallenges ? "challenge"sv : "list"sv},
                    {"failedChallenge",
                     penaltyNames[static_cast<std::size_t>(rules.failedChallenge)]},
                    {"boardSize", side},
                    {"tilesInAll", tilesInAll},
                    {"blanksInAll", int{rules.tiles->counts[blank]}},
                    {"rackSize", rackSize},
                    {"allTilesPoints", allTilesPoints},
                    {"challengePoints", challengePoints},
                    {"scorelessTurns", scorelessTurns},
                    {"scorelessInAll", scorelessTurns * rules.players}},
      .explanations = {{"Draw", type("draw")},
                       {"Play", type("play")},
                       {"AllTiles", is("allTiles", true)},
                       {"Swap", type("swap")},
                       {"Pass", type("pass")},
                       {"Accept", type("accept"), hasChallenges},
                       {"ChallengeWon", is("challenge", "success"sv), hasChallenges},
                       {"ChallengeLost", is("challenge", "failure"sv), hasChallenges},
                       {"End", is("endsGame", true)}},
      .hints = {{"Unknown", playOfUnknownWord(), hasChallenges},
                {"Challenge", is("challenge", "success"sv), hasChallenges},
                {"Accept", allOf({type("accept"), is("known", true)}), hasChallenges},
                {"AllTiles", is("allTiles", true)},
                {"WordBonus", atLeast("wordBonus", 2)},
                {"Words", atLeast("wordCount", 2)},
                {"Word", type("play")}},
      .factCells = {{{"tripleWords"}, "place", {"tripleWord"}},
                    {{"wordBonus", "doubleWords"}, "place", {"doubleWord", "tripleWord", "centre"}},
                    {{"letterBonus", "doubleLetters", "tripleLetters"},
                     "place",
                     {"doubleLetter", "tripleLetter"}}},
      .bans = {banNames.begin(), banNames.end() - (hasChallenges ? 1 : 0)},
      .idleBans = {banNames.end() - (hasChallenges ? 1 : 0), banNames.end()},
      .phrases = {"word", "scoring", "unknownWord", "reckoning"}};
}

Values factsOf(const Rules& rules, const Board& before, const Action& action,
               const Judgement& judged, const Board& after) {
  static const Word noWord;
  const bool isPlay = action.verb == Verb::play;
  const Word& main = isPlay ? judged.words.front() : noWord;
  const Cover cover = coverOf(action.placement);
  const auto laid = static_cast<int>(action.placement.size());
  const auto wordCount = isPlay ? static_cast<int>(judged.words.size()) : 0;
  int faceValue = 0;
  for (const Tile tile : main.tiles) {
    faceValue += rules.tiles->values[tile];
  }
  int wordPoints = 0;
  int letters = 0;
  for (const Word& word : std::span(judged.words).first(wordCount)) {
    wordPoints += word.points;
    letters += static_cast<int>(word.tiles.size());
  }
  const bool isKnown = judged.unknownWord() == nullptr;
  const bool isAnswer = before.phase == Phase::challenge;
  const bool isOver = after.phase == Phase::over;
  const int bag = bagSize(rules, after);
  const bool isOut = isOver && bag == 0 && sizeOf(after.racks[after.player]) == 0;
  const auto lossOf = [&](int player) { return isOver ? valueOf(rules, after.racks[player]) : 0; };
  int outGain = 0;
  for (int player = 0; isOut && player < rules.players; ++player) {
    outGain += lossOf(player);
  }
  const int mover = before.player;
  const int other = previousPlayer(rules, before);
  const std::string_view challenge = challengeOf(action.verb, after, isKnown);
  return {{"type", verbNames[static_cast<std::size_t>(action.verb)]},
          {"points", isPlay ? judged.points : 0},
          {"tileCount", laid + sizeOf(action.tiles)},
          {"blanks", cover.blanks},
          {"allTiles", laid == rackSize},
          {"wordCount", wordCount},
          {"length", static_cast<int>(main.tiles.size())},
          {"direction", isPlay ? (main.step == 1 ? "across"sv : "down"sv) : none},
          {"oldTiles", isPlay ? letters - laid - (wordCount - 1) : 0},
          {"isFirst", isPlay && before.squares == Squares()},
          {"coversCentre", cover.hasCentre},
          {"doubleLetters", cover.byBonus[1]},
          {"tripleLetters", cover.byBonus[2]},
          {"doubleWords", cover.byBonus[3]},
          {"tripleWords", cover.byBonus[4]},
          {"bonusSquares", cover.bonusSquares},
          {"letterBonus", cover.letterBonus},
          {"wordBonus", main.factor},
          {"faceValue", faceValue},
          {"mainPoints", main.points},
          {"crossPoints", wordPoints - main.points},
          {"wordPoints", wordPoints},
          {"known", isKnown},
          {"challenge", challenge},
          {"pointsAtStake", isAnswer ? judged.points : 0},
          {"otherGain",
           isAnswer ? after.scores[other] - before.scores[other] + lossOf(other) - outGain : 0},
          {"losesTurn", challenge == "failure" && rules.failedChallenge == Penalty::loseTurn},
          {"rack", sizeOf(after.racks[mover])},
          {"bag", bag},
          {"scoreless", after.scoreless},
          {"goesOut", isPlay && bag == 0 && sizeOf(after.racks[mover]) == 0},
          {"ending", isOver ? (isOut ? "out"sv : "scoreless"sv) : none},
          {"rackLoss", lossOf(mover)},
          {"outGain", outGain},
          {"gain", after.scores[mover] - before.scores[mover]},
          {"tieBreak", isOver && endingOf(rules, after).isTieBreak}};
}

} // namespace mangala::crossword
