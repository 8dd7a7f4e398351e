#include "check/recording/features.h"
#include "check/recording/move_pattern.h"
#include "check/recording/recorded_facts.h"

#include <algorithm>

namespace mangala {
namespace {

std::uint64_t hashOfFact(const NamedValue& fact, int exactBelow) {
  const int* number = std::get_if<int>(&fact.value);
  return number != nullptr
             ? hashOfParts(fact.name, groupOf(*number, exactBelow))
             : std::visit([&](auto value) { return hashOfParts(fact.name, value); }, fact.value);
}

void addFacts(const FoundTurn& turn, Player mover, Features& features) {
  // The number of pairs grows with the square of this.
  constexpr std::size_t mostPaired = 24;
  struct Paired {
    std::uint64_t hash;
    bool isNumber;
    bool isEnding;
  };
  std::vector<Paired> paired;
  for (const NamedValue& fact : turn.facts) {
    const bool isNumber = std::holds_alternative<int>(fact.value);
    features.add(isNumber ? Worth::high : Worth::vital, "fact", mover, hashOfFact(fact, 8));
    if (isNumber) {
      features.add(Worth::medium, "number", mover, hashOfFact(fact, 64));
    }
    if (paired.size() < mostPaired && (turn.facts.size() <= mostPaired || !isBlank(fact.value))) {
      paired.push_back(
          {hashOfFact(fact, 8), isNumber, fact.name == "result" && !isBlank(fact.value)});
    }
  }
  for (std::size_t i = 0; i < paired.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const bool hasNumber = paired[i].isNumber || paired[j].isNumber;
      const bool hasEnding = paired[i].isEnding || paired[j].isEnding;
      const Worth ofEnding = hasNumber ? Worth::medium : Worth::high;
      features.add(hasEnding   ? ofEnding
                   : hasNumber ? Worth::low
                               : Worth::medium,
                   mover, paired[i].hash, paired[j].hash);
    }
  }
}

/// A rule may depend on the move before, or on a run such as three sixes.
void addSequences(const FoundTurn& turn, Player mover, Features& features) {
  const auto flags = flagHashesOf(turn);
  for (const std::uint64_t before : flagHashesOf(*turn.parent)) {
    std::ranges::for_each(flags,
                          [&](auto flag) { features.add(Worth::low, mover, before, flag, 1); });
  }
  constexpr int longestRun = 12;
  int run = 0;
  int repeats = 0;
  for (const FoundTurn* each = &turn;
       each->parent && each->parent->position.mover == mover && run < longestRun;
       each = each->parent.get()) {
    ++run;
    repeats += each->record.move == turn.record.move ? 1 : 0;
  }
  features.add(Worth::medium, "run", mover, run, repeats, turn.position.mover == mover);
  features.add(Worth::high, "repeats", mover, repeats, turn.position.mover == mover);
  features.add(Worth::high, "pattern played", mover,
               turn.parent->sight().choices.digest.empty() && !turn.parent->moves.empty()
                   ? patternOfMove(turn.record.move)
                   : "");
}

/// The kind of the first piece of a stack, without its count or its face.
std::string_view kindIn(const SeenPieces& pieces, const std::string& place) {
  const auto found = pieces.find(place);
  const std::string_view stack = found != pieces.end() ? found->second : std::string_view();
  return stack.substr(0, stack.find_first_of("*#'+"));
}

void addPieceChanges(const CellLayout& layout, const FoundTurn& turn, Player mover,
                     Features& features) {
  constexpr std::size_t mostPlaces = 6;
  const SeenPieces& before = turn.parent->sight().pieces;
  const SeenPieces changed = piecesChanged(before, turn.sight().pieces);
  features.add(Worth::medium, "places changed", mover, groupOf(std::ssize(changed), 8));
  if (changed.size() > mostPlaces || layout.isText) {
    return;
  }
  std::uint64_t exchange = 0;
  for (const auto& [place, stack] : changed) {
    const std::uint64_t swap = hashOfParts(kindIn(before, place), kindIn(changed, place));
    exchange += swap;
    features.add(Worth::low, "place", place, swap);
    const int to = parseInteger(place).value_or(-1);
    for (const auto& [otherPlace, otherStack] : changed) {
      const int from = parseInteger(otherPlace).value_or(-1);
      if (otherStack.empty() && !stack.empty() && std::min(from, to) >= 0) {
        features.add(Worth::medium, "way", kindIn(changed, place), before.contains(place),
                     layout.cells[to].column - layout.cells[from].column,
                     layout.cells[to].row - layout.cells[from].row);
      }
    }
  }
  features.add(Worth::medium, "exchange", mover, exchange);
}

} // namespace

int groupOf(std::int64_t number, int exactBelow) {
  const auto size = static_cast<std::uint64_t>(std::abs(number));
  const int group = static_cast<int>(
      size < static_cast<std::uint64_t>(exactBelow) ? size : exactBelow + std::bit_width(size));
  return number < 0 ? -group : group;
}

std::vector<std::uint64_t> flagHashesOf(const FoundTurn& turn) {
  constexpr std::size_t most = 12;
  std::vector<std::uint64_t> flags;
  for (const NamedValue& fact : turn.facts) {
    if (!std::holds_alternative<int>(fact.value) && !isBlank(fact.value) && flags.size() < most) {
      flags.push_back(hashOfFact(fact, 0));
    }
  }
  return flags;
}

void addMoveFeatures(const Game& game, const FoundTurn& turn, Features& features) {
  const Player mover = turn.parent->position.mover;
  addFacts(turn, mover, features);
  addSequences(turn, mover, features);
  addPieceChanges(game.layout(), turn, mover, features);
  const Sight& sight = turn.sight();
  features.add(Worth::vital, "turn", mover, turn.parent->position.awaitsChance, sight.mover,
               sight.awaitsChance, sight.winner.value_or(-1));
  const auto& before = turn.parent->sight().score;
  for (std::size_t i = 0; i < sight.score.size(); ++i) {
    const std::int64_t points = sight.score[i];
    features.add(Worth::medium, "gain", mover, i, groupOf(points - before[i], 16));
    features.add(sight.winner ? Worth::high : Worth::low, "lead", mover, sight.winner.value_or(-1),
                 groupOf(points - sight.score[mover - 1], 2));
  }
}

} // namespace mangala
