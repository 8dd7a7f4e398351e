#include "check/recording/explorer.h"

#include "check/laws/random_games.h"
#include "check/recording/recorded_facts.h"

#include <algorithm>

namespace mangala {
namespace {

FoundPtr childOf(const FoundTurn& turn, const Move& move) {
  for (const auto& each : turn.children) {
    if (auto child = each.lock(); child && child->record.move == move) {
      return child;
    }
  }
  return nullptr;
}

/// The move with its last number made a little larger or smaller, which finds a limit on a bid.
Move withNumberChanged(const Move& move, Random& random) {
  constexpr std::string_view digits = "0123456789";
  const auto end = move.find_last_of(digits) + 1;
  const auto first = end == 0 ? 0 : move.find_last_not_of(digits, end - 1) + 1;
  const auto number = parseInteger(move.substr(first, end - first));
  if (!number) {
    return move;
  }
  const std::int64_t size = *number;
  const auto changed = random.pick(std::vector{size + 1, size + 1, std::abs(size - 1), size * 2});
  return move.substr(0, first) + std::to_string(changed) + move.substr(end);
}

} // namespace

Explorer::Explorer(const LawBook& book, const Course& course, std::vector<Move> samples,
                   std::uint64_t seed, Watcher watcher)
    : book_(&book), game_(book.game), samples_(std::move(samples)), positions_(*game_),
      specialMoves_(*game_), laws_(book, course), random_(seed), watcher_(std::move(watcher)) {
  game_->movesWithRareCode(nobody, {});
}

/// Where the record cannot list the legal moves, records whether a few moves are legal instead.
/// Moves of other turns make good samples, because they are well formed and often illegal here.
void Explorer::sampleMoves(FoundTurn& turn) {
  constexpr std::size_t mostSamples = 200;
  constexpr int probesOfAKind = 3;
  Choices& choices = turn.record.after.choices;
  std::vector<Move> probes;
  for (int i = 0; i < probesOfAKind; ++i) {
    if (!choices.digest.empty()) {
      probes.push_back(random_.pick(turn.moves));
    }
    if (game_->hasManyMoves() && !turn.position.awaitsChance) {
      samples_.push_back(random_.pick(turn.moves));
      probes.push_back(random_.pick(samples_));
      probes.push_back(withNumberChanged(random_.pick(samples_), random_));
    }
  }
  std::erase_if(probes,
                [&](auto& move) { return std::ranges::binary_search(choices.moves, move); });
  probe(*game_, turn.position, std::move(probes), choices);
  turn.moves.insert(turn.moves.end(), choices.accepted.begin(), choices.accepted.end());
  samples_.insert(samples_.end(), choices.accepted.begin(), choices.accepted.end());
  while (samples_.size() > mostSamples) {
    std::swap(samples_[random_.below(samples_.size())], samples_.back());
    samples_.pop_back();
  }
}

FoundPtr Explorer::newTurn(const FoundPtr& parent, const Outcome& outcome, Past past) {
  constexpr std::size_t mostStored = 500;
  constexpr std::size_t mostOfMany = 40;
  constexpr std::size_t itemsInATurn = 100;
  constexpr std::size_t itemsInAProbe = 20;
  const Position& position = outcome.after;
  auto turn = std::make_shared<FoundTurn>(FoundTurn{
      parent,
      {parent ? parent->record.depth + 1 : 0, outcome.move, {}, sightOf(*game_, position)},
      position,
      outcome.facts,
      std::move(past),
      ++turns_});
  Sight& sight = turn->record.after;
  turn->moves = sight.choices.moves;
  turn->moveCount = turn->moves.size();
  if (turn->moveCount > (game_->hasManyMoves() ? mostOfMany : mostStored)) {
    turn->moves = Names(mostOfMany);
    std::ranges::generate(turn->moves, [&] { return random_.pick(sight.choices.moves); });
    abridge(sight.choices);
  }
  if (!turn->moves.empty()) {
    sampleMoves(*turn);
  }
  const std::size_t probes = sight.choices.accepted.size() + sight.choices.refused.size();
  turn->effort = (parent ? costOfATriedMove(*game_, outcome.before) : 1) +
                 static_cast<int>((turn->moveCount + sight.pieces.size() + probes * itemsInAProbe) /
                                  itemsInATurn);
  turn->appearance = hashOfParts(sight.mover, sight.awaitsChance);
  for (const auto& [place, stack] : sight.pieces) {
    turn->appearance = hashOfParts(turn->appearance, place, stack);
  }
  turn->clutter = clutterOf(*game_, position);
  turn->quietMoves = parent && parent->clutter == turn->clutter ? parent->quietMoves + 1 : 0;

  Features features;
  positions_.add(*turn, features);
  specialMoves_.add(*turn, features);
  if (parent) {
    addMoveFeatures(*game_, *turn, features);
    laws_.add(*turn, outcome, features);
    std::erase_if(parent->children, [](auto& child) { return child.expired(); });
    parent->children.push_back(turn);
  }
  archive_.add(turn, features.list);
  if (watcher_) {
    watcher_(*turn);
  }
  effort_ += turn->effort;
  if (turn->novelty > 2 * static_cast<int>(Worth::faint)) {
    effortAtLastFind_ = effort_;
  }
  return turn;
}

FoundPtr Explorer::addStart(const Position& position, Worth worth) {
  FoundPtr turn = newTurn(nullptr, {.after = position}, Past(*book_, position));
  addUniqueFeature(turn, worth);
  return turn;
}

void Explorer::addUniqueFeature(const FoundPtr& turn, Worth worth) {
  archive_.add(turn, std::array{Feature{hashOfParts("prize", turn->serial, worth), worth}});
}

void Explorer::playFor(Player mover, const std::vector<Step>& steps,
                       std::vector<FoundPtr>& reached) {
  std::vector<std::size_t> wanted;
  std::vector<PlannedMoves> planned;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (const auto& [from, move] = steps[i]; !reached[i] && from->position.mover == mover) {
      wanted.push_back(i);
      planned.push_back({from->position, {move}});
    }
  }
  prefetchSights(*game_, std::move(planned));
  std::vector<Outcome> outcomes;
  std::vector<FoundPtr> turns;
  for (const std::size_t i : wanted) {
    const FoundPtr& from = steps[i].first;
    auto outcome = game_->tryMove(from->position, steps[i].second);
    if (outcome && !(reached[i] = childOf(*from, outcome->move))) {
      turns.push_back(reached[i] = newTurn(from, *outcome, from->past.after(*outcome)));
      outcomes.push_back(std::move(*outcome));
    }
  }
  if (!outcomes.empty()) {
    for (const std::size_t i : game_->movesWithRareCode(mover, outcomes)) {
      addUniqueFeature(turns.at(i), Worth::high);
    }
  }
}

std::vector<FoundPtr> Explorer::play(const std::vector<Step>& steps) {
  std::vector<FoundPtr> reached;
  std::set<Player> movers;
  for (const auto& [from, move] : steps) {
    if (!reached.emplace_back(childOf(*from, move)) && !from->position.isOver()) {
      movers.insert(from->position.mover);
    }
  }
  // A step that plays nothing costs a little too, so that the search of a tiny game ends.
  const int effortBefore = effort_;
  std::ranges::for_each(movers, [&](Player mover) { playFor(mover, steps, reached); });
  effort_ = std::max(effort_, effortBefore + 1 + static_cast<int>(steps.size() / 4));
  return reached;
}

} // namespace mangala
