#include "check/recording/features.h"
#include "check/recording/move_pattern.h"
#include "check/recording/recorded_facts.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Many games end, or change their rules, when few pieces are left or nothing has happened for
/// long.
void addStageOfGame(const FoundTurn& turn, Features& features) {
  constexpr std::size_t fewPieces = 5;
  constexpr int longestCalm = 128;
  const Sight& sight = turn.sight();
  const int winner = sight.winner.value_or(-1);
  features.add(Worth::high, "depth", groupOf(turn.record.depth, 1));
  features.add(
      sight.winner > nobody || turn.quietMoves >= 2 * longestCalm ? Worth::high : Worth::vital,
      "calm", groupOf(turn.quietMoves, 1), sight.winner > nobody, sight.winner.has_value());
  features.add(Worth::medium, "calm for", std::min(turn.quietMoves, longestCalm) / 8);
  features.add(Worth::medium, "length", groupOf(turn.record.depth, 1), winner);
  features.add(Worth::medium, "clutter", groupOf(turn.clutter, 32), sight.winner.has_value());
  if (sight.pieces.size() <= fewPieces) {
    std::uint64_t material = 0;
    std::ranges::for_each(sight.pieces, [&](auto& each) { material += hashOfParts(each.second); });
    features.add(sight.pieces.size() < fewPieces ? Worth::high : Worth::medium, "material",
                 material, winner);
  }
}

/// Having few moves at one turn says little, since the turn may be the second half of a move.
void addCramp(const FoundTurn& turn, Features& features) {
  const FoundTurn* earlier = turn.sameMoverBefore();
  if (earlier == nullptr || earlier == turn.parent.get() || turn.position.awaitsChance) {
    return;
  }
  if (const auto moves = std::max(earlier->moveCount, turn.moveCount); moves <= movesWhenCramped) {
    features.list.push_back({crampedFeature(turn.position.mover, moves), Worth::high});
  }
}

/// Calls `visit` for each short word or number in the board's fields, with a hash of where it
/// stands. Lists are skipped.
void forEachField(const Json& board, std::uint64_t place,
                  const std::function<void(std::uint64_t, std::string_view)>& visit) {
  constexpr std::size_t longest = 12;
  if (board.is_object()) {
    for (const auto& field : board.items()) {
      forEachField(field.value(), hashOfParts(place, field.key()), visit);
    }
  } else if (board.is_primitive()) {
    const std::string text = board.is_string() ? board.get<std::string>() : board.dump();
    for (const auto word : split(text, " ;|")) {
      place = hashOfParts(place);
      if (word.size() <= longest) {
        visit(place, word);
      }
    }
  }
}

} // namespace

std::uint64_t MovePatterns::hashOf(const Move& move) {
  constexpr std::size_t mostCached = 50'000;
  if (hashes_.size() > mostCached) {
    hashes_.clear();
  }
  const auto [found, isNew] = hashes_.try_emplace(move);
  if (isNew) {
    found->second = hashOfParts(patternOfMove(move));
  }
  return found->second;
}

PositionFeatures::Patterns PositionFeatures::patternsAt(const FoundTurn& turn) {
  Patterns patterns;
  for (const Move& move : turn.sight().choices.moves) {
    patterns.push_back(patterns_.hashOf(move));
  }
  std::ranges::sort(patterns);
  patterns.erase(std::ranges::unique(patterns).begin(), patterns.end());
  return patterns;
}

/// The rules of a rare move, such as castling, show in which moves make it legal or illegal.
void PositionFeatures::addLegalMoves(const FoundTurn& turn, Features& features) {
  constexpr int turnsToARareOne = 8;
  const Player player = turn.position.mover;
  const Choices& choices = turn.sight().choices;
  std::uint64_t all = hashOfParts(player, choices.digest);
  for (const Move& move : choices.moves) {
    features.add(Worth::low, "legal", player, move);
    all = hashOfParts(all, move);
  }
  std::ranges::for_each(choices.weights, [&](int weight) { all = hashOfParts(all, weight); });
  features.add(turn.position.awaitsChance ? Worth::medium : Worth::faint, "all", all);
  features.add(Worth::faint, "look", turn.appearance);
  features.add(Worth::medium, "choices", player, groupOf(static_cast<int>(turn.moveCount), 8));
  for (const auto* probes : {&choices.accepted, &choices.refused}) {
    for (const Move& move : *probes) {
      features.add(Worth::low, "probe", probes == &choices.accepted, move);
    }
  }

  const Patterns now = patternsAt(turn);
  ++turns_[player];
  for (const std::uint64_t pattern : now) {
    features.add(Worth::high, "pattern", player, pattern);
    ++turnsWithPattern_[{player, pattern}];
  }
  const FoundTurn* earlier = turn.sameMoverBefore();
  const Patterns then = earlier != nullptr ? patternsAt(*earlier) : Patterns();
  Patterns either;
  std::ranges::set_union(now, then, std::back_inserter(either));
  for (const std::uint64_t pattern : earlier != nullptr ? either : Patterns()) {
    if (turnsWithPattern_[{player, pattern}] * turnsToARareOne > turns_[player]) {
      continue;
    }
    const std::uint64_t change = hashOfParts(player, pattern, std::ranges::count(then, pattern),
                                             std::ranges::count(now, pattern));
    for (const FoundTurn* cause : {&turn, static_cast<const FoundTurn*>(turn.parent.get())}) {
      for (const std::uint64_t flag : flagHashesOf(*cause)) {
        features.add(Worth::medium, change, cause == &turn, flag);
      }
    }
  }
}

/// If a position comes back with other legal moves, a rule about the past has shown itself.
void PositionFeatures::addRepetition(const FoundTurn& turn, Features& features) {
  constexpr int farthest = 32;
  constexpr int mostRepeats = 5;
  int repeats = 0;
  const FoundTurn* departure = &turn;
  for (int back = 0; departure->parent && back < farthest && repeats < mostRepeats; ++back) {
    const FoundTurn& earlier = *departure->parent;
    if (earlier.appearance == turn.appearance && ++repeats == 1 && !turn.position.isOver()) {
      Names changed;
      std::ranges::set_symmetric_difference(
          earlier.sight().choices.moves, turn.sight().choices.moves, std::back_inserter(changed));
      std::uint64_t change = 0;
      for (const Move& move : changed) {
        change += patterns_.hashOf(move);
      }
      auto flags = flagHashesOf(*departure);
      flags.push_back(0);
      for (const std::uint64_t flag : flags) {
        features.add(changed.empty() ? Worth::medium : Worth::high, "back", turn.position.mover,
                     changed.size() <= 2 ? change : 1, flag);
      }
    }
    departure = &earlier;
  }
  features.add(Worth::high, "repetition", repeats, turn.position.mover);
}

/// An external engine's board may hold what no player sees, such as counters and rights. Those are
/// never compared, but a game that reaches a new value may go on to show a rule.
void PositionFeatures::addBoardFields(const FoundTurn& turn, Features& features) {
  constexpr std::size_t mostValues = 32;
  forEachField(
      game_->writeBoard(turn.position), 0, [&](std::uint64_t place, std::string_view word) {
        const auto number = parseInteger(word);
        const std::uint64_t value = number ? hashOfParts(groupOf(*number, 8)) : hashOfParts(word);
        if (auto& values = valuesOfField_[place];
            values.size() < mostValues || values.contains(value)) {
          values.insert(value);
          features.add(Worth::medium, "field", place, value);
        }
      });
}

void PositionFeatures::add(const FoundTurn& turn, Features& features) {
  addStageOfGame(turn, features);
  addRepetition(turn, features);
  if (!turn.position.isOver()) {
    addLegalMoves(turn, features);
    addCramp(turn, features);
  }
  if (game_->isDeclaredByPack()) {
    addBoardFields(turn, features);
  }
}

} // namespace mangala
