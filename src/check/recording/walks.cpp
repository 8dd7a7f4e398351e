#include "check/recording/walks.h"

#include "check/recording/move_picker.h"

#include <algorithm>

namespace mangala {
namespace {

constexpr int longestGame = 600;

/// How a walk chooses among the moves that it has tried. Every walk avoids ending the game.
enum class Aim {
  /// The turn whose new features are worth most.
  novelty,
  /// The fewest pieces, which leads to endgames.
  fewPieces,
  /// The fewest replies, which leads to forced moves, mates and stalemates.
  fewReplies,
  /// The most points for the mover, which leads to a win by points.
  points,
  /// Back to the position where the walk began, which shows rules about the past.
  home,
  /// Towards a law that has not been met.
  law,
  /// No change in the number of pieces, which leads to a draw for lack of progress.
  calm,
  /// Towards the setting for a special move. A walk with a `home` first spoils that setting.
  setting,
  /// The player keeps the setting for a special move, and the others try to spoil it.
  siege,
};

struct Walk {
  FoundPtr at{};
  int movesLeft = 0;
  Aim aim = Aim::novelty;
  /// How many moves the walk tries at each turn.
  std::size_t tries = 1;
  /// Present if the walk picks its moves with `MovePicker`, and not evenly.
  std::optional<std::uint64_t> habit{};
  FoundPtr home{};
  const Condition* goal = nullptr;
  SpecialMoves::Setting setting{};
};

FoundPtr backedUp(FoundPtr turn, std::size_t moves) {
  for (; turn->parent && (moves > 0 || turn->position.isOver()); moves -= moves > 0 ? 1 : 0) {
    turn = turn->parent;
  }
  return turn;
}

class Walker {
public:
  Walker(Explorer& explorer, const Game& game, const std::vector<FoundPtr>& starts)
      : explorer_(&explorer), game_(&game), starts_(&starts), random_(&explorer.random()) {}

  /// Moves every walk on by one turn. The walks go in step, so that an external engine gets their
  /// moves in one batch.
  void step() {
    std::vector<Explorer::Step> steps;
    std::vector<std::size_t> ends;
    for (std::size_t i = 0; i < walks_.size(); ++i) {
      Walk& walk = walks_[i];
      if (walk.movesLeft <= 0 || walk.at->record.depth >= longestGame) {
        walk = i < longWalks ? newLongWalk(i) : newShortWalk();
      }
      for (Move& move : movesToTry(walk)) {
        steps.emplace_back(walk.at, std::move(move));
      }
      ends.push_back(steps.size());
    }
    const auto reached = explorer_->play(steps);
    for (std::size_t i = 0; i < walks_.size(); ++i) {
      const std::size_t first = i > 0 ? ends[i - 1] : 0;
      moveOn(walks_[i], std::span(reached).subspan(first, ends[i] - first));
    }
  }

private:
  static constexpr std::size_t longWalks = 5;

  bool isOneIn(std::size_t times) { return random_->below(times) == 0; }

  std::optional<std::uint64_t> newHabit() {
    constexpr std::size_t habits = 1'000'000;
    if (isOneIn(3)) {
      return isOneIn(2) ? std::optional<std::uint64_t>(0) : std::nullopt;
    }
    return 1 + random_->below(habits);
  }

  /// Only long walks reach the endings of a long game.
  Walk newLongWalk(std::size_t slot) {
    constexpr int longestCalmWalk = 140;
    Walk walk{slot < 2 ? starts_->front() : random_->pick(*starts_), longestGame};
    walk.habit = newHabit();
    if (slot == 1 || slot == 2) {
      walk.aim = random_->pick(std::vector{Aim::fewPieces, Aim::fewReplies, Aim::points});
      walk.tries = 2;
    } else if (slot > 2) {
      const FoundPtr other = random_->pick(*starts_);
      walk = {std::ranges::min(walk.at, other, {}, &FoundTurn::clutter), longestCalmWalk, Aim::calm,
              1, walk.habit};
    }
    return walk;
  }

  std::optional<Walk> newSettingWalk() {
    constexpr int movesFromTheStart = 30;
    const SpecialMoves& moves = explorer_->specialMoves();
    Walk walk{starts_->front(), movesFromTheStart, Aim::setting, 5, 0};
    const bool isMirrored = isOneIn(4);
    const auto setting = isMirrored ? moves.pickMirrored(*random_) : moves.pickSeen(*random_);
    if (!setting) {
      return std::nullopt;
    }
    walk.setting = *setting;
    if (const auto played =
            isMirrored ? nullptr : explorer_->archive().turnWith(setting->played, *random_)) {
      walk.at = played->parent;
      walk.aim = isOneIn(4) ? Aim::siege : Aim::setting;
      walk.home = walk.aim == Aim::setting ? walk.at : nullptr;
      walk.movesLeft = (walk.home ? 2 : 8) * game_->players();
      walk.tries = walk.home ? walk.tries : 3;
    }
    return walk;
  }

  /// Many games end when a player has no move, and random play seldom shuts a player in.
  std::optional<Walk> newSqueezingWalk() {
    constexpr int rounds = 6;
    constexpr std::size_t tries = 6;
    const Player player = 1 + static_cast<int>(random_->below(game_->players()));
    for (std::size_t moves = 1 + random_->below(2); moves <= movesWhenCramped; ++moves) {
      if (const auto turn =
              explorer_->archive().turnWith(crampedFeature(player, moves), *random_)) {
        return Walk{backedUp(turn, random_->below(4)), rounds * game_->players(), Aim::fewReplies,
                    tries};
      }
    }
    return std::nullopt;
  }

  Walk newShortWalk() {
    Archive& archive = explorer_->archive();
    const int length = 2 + static_cast<int>(random_->below(12));
    const auto goal = isOneIn(6) ? explorer_->laws().pickGoal(*random_) : std::nullopt;
    if (const auto nearest = goal ? archive.turnWith(goal->nearestFeature, *random_) : nullptr) {
      return {backedUp(nearest, random_->below(6)),
              length,
              Aim::law,
              4,
              newHabit(),
              {},
              goal->condition};
    }
    if (auto walk = isOneIn(8) ? newSettingWalk() : std::nullopt) {
      return std::move(*walk);
    }
    if (auto walk = isOneIn(8) ? newSqueezingWalk() : std::nullopt) {
      return std::move(*walk);
    }
    if (isOneIn(10)) {
      return {isOneIn(2) ? starts_->front() : random_->pick(*starts_), 3 * length, Aim::novelty, 1,
              newHabit()};
    }
    const FoundPtr promising = archive.pickTurn(*random_);
    Walk walk{backedUp(promising, isOneIn(2) ? 0 : random_->below(4)), length};
    // The habit that led to a rare position is likely to keep what makes it rare.
    walk.habit = promising->habit != 0 && isOneIn(2) ? promising->habit : newHabit();
    walk.aim = random_->pick(std::vector{Aim::novelty, Aim::novelty, Aim::novelty, Aim::novelty,
                                         Aim::fewPieces, Aim::fewReplies, Aim::home, Aim::home});
    walk.tries = walk.aim == Aim::novelty ? 1 + random_->below(2) : 3;
    if (walk.aim == Aim::home) {
      walk.home = walk.at;
      walk.tries = 1;
      walk.movesLeft = 2 * game_->players();
    }
    return walk;
  }

  /// A move that undoes the mover's last move was not legal at their last turn.
  std::vector<Move> movesHome(const Walk& walk) {
    constexpr std::size_t mostTried = 8;
    const FoundTurn& at = *walk.at;
    // Once the walk is home, it repeats its round, since some rules count repetitions.
    const FoundTurn* later = &at;
    for (; later->record.depth > walk.home->record.depth; later = later->parent.get()) {
      if (later->parent->appearance == at.appearance) {
        return {later->record.move};
      }
    }
    const FoundTurn* earlier = at.sameMoverBefore();
    std::vector<Move> gained;
    if (earlier != nullptr && earlier->record.depth >= walk.home->record.depth) {
      std::ranges::set_difference(at.sight().choices.moves, earlier->sight().choices.moves,
                                  std::back_inserter(gained));
    }
    while (gained.size() > mostTried) {
      gained.erase(gained.begin() + static_cast<int>(random_->below(gained.size())));
    }
    return gained;
  }

  std::vector<Move> movesToTry(const Walk& walk) {
    const FoundTurn& at = *walk.at;
    if (at.moves.empty()) {
      return {game_->randomMove(at.position, *random_)};
    }
    const bool isBystander = walk.aim == Aim::setting && walk.setting.player != at.position.mover;
    std::vector<Move> moves = walk.home && !isBystander ? movesHome(walk) : Names();
    const std::size_t tries = !moves.empty() ? 0 : isBystander ? 1 : walk.tries;
    for (std::size_t i = 0; i < tries; ++i) {
      moves.push_back(walk.habit ? picker_.pick(at, *walk.habit, *random_)
                                 : random_->pick(at.moves));
    }
    return moves;
  }

  static std::int64_t appealOf(const Walk& walk, const FoundTurn& turn) {
    switch (walk.aim) {
    case Aim::fewPieces: return -turn.clutter;
    case Aim::fewReplies: return -static_cast<std::int64_t>(turn.moveCount);
    case Aim::points: return turn.sight().score[walk.at->position.mover - 1];
    case Aim::home:
      return -std::ssize(piecesChanged(walk.home->sight().pieces, turn.sight().pieces));
    case Aim::law: return -distanceTo(*walk.goal, turn.facts);
    case Aim::setting:
      return walk.at == walk.home ? int{placesAmiss(turn, walk.setting.pieces) == 1}
                                  : -placesAmiss(turn, walk.setting.pieces);
    case Aim::siege:
      return (walk.at->position.mover == walk.setting.player ? -1 : 1) *
             placesAmiss(turn, walk.setting.pieces);
    case Aim::calm:
    case Aim::novelty: break;
    }
    return turn.novelty;
  }

  void moveOn(Walk& walk, std::span<const FoundPtr> reached) {
    FoundPtr best;
    for (const FoundPtr& turn : reached) {
      if (!turn) {
        continue;
      }
      picker_.learnFrom(*turn);
      turn->habit = walk.habit.value_or(0);
      const bool isUnwanted = walk.aim == Aim::calm && turn->quietMoves == 0 && !isOneIn(4);
      if (!turn->position.isOver() && !isUnwanted &&
          (!best || appealOf(walk, *turn) > appealOf(walk, *best))) {
        best = turn;
      }
    }
    // Where every move that was tried ends the game, try other moves for a little while.
    walk.movesLeft = best ? walk.movesLeft - 1 : isOneIn(8) ? 0 : walk.movesLeft;
    walk.at = best ? best : walk.at;
    if (best && walk.aim == Aim::home && best->appearance == walk.home->appearance && isOneIn(2)) {
      walk.movesLeft = 2 * game_->players();
    }
  }

  Explorer* explorer_;
  const Game* game_;
  const std::vector<FoundPtr>* starts_;
  Random* random_;
  MovePicker picker_;
  std::array<Walk, 20> walks_{};
};

} // namespace

void walkGames(Explorer& explorer, const Game& game, const std::vector<FoundPtr>& starts,
               int effort, const ProgressScope& progress) {
  constexpr int patience = 3000;
  Walker walker(explorer, game, starts);
  while (explorer.effort() < effort && explorer.effort() < explorer.effortAtLastFind() + patience) {
    progress.showShare(explorer.effort(), effort);
    walker.step();
  }
}

} // namespace mangala
