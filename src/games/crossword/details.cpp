#include "base/strings.h"
#include "games/crossword/parts.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::crossword {
namespace {

/// Writes each word's score without prose: `WINDY (4×2 + 1 + 1 + 2 + 4) × 2 = 32`.
std::string scoringOf(const Rules& rules, const Squares& before, const Judgement& judged) {
  std::string text;
  for (const Word& word : judged.words) {
    std::string sum;
    int square = word.first;
    for (const Tile tile : word.tiles) {
      const int factor = before[square] == 0 ? letterFactor(bonusAt(square)) : 1;
      sum.append(sum.empty() ? "" : " + ").append(std::to_string(rules.tiles->values[tile]));
      sum += factor > 1 ? "×" + std::to_string(factor) : "";
      square += word.step;
    }
    text += fmt::format("{}{} {} = {}", text.empty() ? "" : "; ", wordText(*rules.tiles, word),
                        word.factor > 1 ? fmt::format("({}) × {}", sum, word.factor) : sum,
                        word.points);
  }
  return text;
}

/// Writes how the racks change each player's score at the end: `120 − 5 = 115; 98 + 5 = 103`.
std::string reckoningOf(const Rules& rules, const Board& end) {
  const auto before = scoresBeforeRacks(rules, end);
  const auto number = [](int value) { return replaceAll(std::to_string(value), "-", "−"); };
  Names sums;
  for (int player = 0; player < rules.players; ++player) {
    const int change = end.scores[player] - before[player];
    sums.push_back(fmt::format("{} {} {} = {}", number(before[player]), change > 0 ? "+" : "−",
                               std::abs(change), number(end.scores[player])));
  }
  return join(sums, "; ");
}

Json playedJson(const Rules& rules, Laid laid) {
  const Bonus bonus = bonusAt(laid.square);
  Json json = objectWithCapacity(3);
  Json& tile = json["tile"] = objectWithCapacity(2);
  tile["letter"] = tileName(*rules.tiles, laid.tile);
  tile["score"] = int{rules.tiles->values[laid.tile]};
  json["position"] = laid.square;
  json["bonus"] = bonus != Bonus::none ? Json(bonusNames[static_cast<std::size_t>(bonus)]) : Json();
  return json;
}

} // namespace

Json details(const Rules& rules, const Outcome& outcome) {
  const Board before = boardOf(outcome.before);
  const Action action = actionOf(rules, before.squares, outcome.move).orRefuse();
  const Judgement judged = judgementOf(rules, before, action);
  const Word* unknown = judged.unknownWord();
  const bool isPlay = action.verb == Verb::play;
  const bool isWithdrawn = action.verb == Verb::challenge && unknown != nullptr;
  Names words = namesOf(judged.words, [&](auto& word) { return wordText(*rules.tiles, word); });
  Json path = Json::array();
  Json played = Json::array();
  for (const Laid& laid : action.placement) {
    path.push_back(laid.square);
    played.push_back(playedJson(rules, laid));
  }
  Json json = objectWithCapacity(8);
  json["path"] = path;
  Json& steps = json["steps"] = Json::array();
  if (isPlay || isWithdrawn) {
    Json& step = steps.emplace_back(objectWithCapacity(3));
    step["kind"] = isPlay ? "place" : "withdraw";
    step["cells"] = isPlay ? std::move(path) : Json(std::span(before.laid).first(before.laidCount));
    if (isWithdrawn) {
      step["clears"] = true;
    }
  }
  json["word"] = words.empty() ? "" : words[0];
  json["scoring"] = isPlay ? scoringOf(rules, before.squares, judged) : "";
  json["unknownWord"] = unknown != nullptr ? wordText(*rules.tiles, *unknown) : "";
  if (!outcome.after.history.empty()) {
    std::swap(words.at(0), words.at(1));
  }
  json["words"] = isPlay ? words : Names();
  json["played"] = std::move(played);
  if (const int count = sizeOf(action.tiles); count > 0) {
    json["publicMove"] =
        fmt::format("{} {}", verbNames[static_cast<std::size_t>(action.verb)], count);
  }
  if (outcome.after.isOver()) {
    json["reckoning"] = reckoningOf(rules, boardOf(outcome.after));
  }
  return json;
}

std::string summarise(const Rules& rules, const Outcome& outcome) {
  const Board before = boardOf(outcome.before);
  const Action action = actionOf(rules, before.squares, outcome.move).orRefuse();
  const Judgement judged = judgementOf(rules, before, action);
  const Word* unknown = judged.unknownWord();
  const std::string doubt =
      unknown != nullptr ? ", and " + wordText(*rules.tiles, *unknown) + " is not in the list" : "";
  const std::string ending = outcome.after.isOver() ? ", and ends the game" : "";
  switch (action.verb) {
  case Verb::play:
    return fmt::format(
        "scores {} for {}{}{}", judged.points,
        join(namesOf(judged.words, [&](auto& word) { return wordText(*rules.tiles, word); })),
        doubt, ending);
  case Verb::swap: return "swaps " + counted(sizeOf(action.tiles), "tile");
  case Verb::draw: return "draws " + counted(sizeOf(action.tiles), "tile") + ending;
  case Verb::pass: return "passes" + ending;
  default:
    return (action.verb == Verb::challenge && unknown != nullptr ? "takes the play back"
                                                                 : "the play stands") +
           doubt + ending;
  }
}

} // namespace mangala::crossword
