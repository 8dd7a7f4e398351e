#include "check/recording/replay.h"

#include "check/recording/recorded_facts.h"

#include <algorithm>

namespace mangala {
namespace {

/// Replays one tree a level at a time, so that an external engine gets a level's calls in a batch.
class TreeReplay {
public:
  TreeReplay(const Game& game, const RulesLock& lock, PlayedTree& tree, std::size_t index)
      : game_(&game), lock_(&lock), tree_(&tree), index_(index),
        children_(tree.source->turns.size()) {
    const auto parents = parentsOf(turns());
    for (std::size_t turn = 1; turn < parents.size(); ++turn) {
      children_[parents[turn]].push_back(turn);
    }
  }

  void compareStart() {
    unlessEngineFails([&] { compare(0, 0); });
  }

  /// Adds the moves of the next level to the plan.
  void plan(std::vector<PlannedMoves>& planned) const {
    for (const auto& [turn, from] : waiting_) {
      planned.push_back({tree_->positionAt(from), {turns()[turn].move}});
    }
  }

  void playLevel() {
    for (const auto& next : std::exchange(waiting_, {})) {
      unlessEngineFails([&] {
        const auto [turn, from] = next;
        Outcome outcome = game_->play(tree_->positionAt(from), turns()[turn].move);
        tree_->moves.push_back({from, std::move(outcome)});
        compare(turn, tree_->moves.size());
      });
    }
  }

  void unlessEngineFails(const std::function<void()>& work) {
    const auto failure = recoverableFailureOf(work);
    failure_ = failure_ ? failure_ : failure;
  }

  const std::optional<EngineFailure>& failure() const { return failure_; }
  bool isDone() const { return waiting_.empty(); }
  std::vector<Difference>& differences() { return differences_; }

private:
  const std::vector<RecordedTurn>& turns() const { return tree_->source->turns; }

  /// The recorded moves that follow the turn, although the turn does not list them.
  std::vector<Move> unlistedMovesAfter(std::size_t turn) const {
    std::vector<Move> moves;
    const Choices& choices = turns()[turn].after.choices;
    for (const std::size_t child : children_[turn]) {
      if (const Move& move = turns()[child].move;
          !std::ranges::binary_search(choices.moves, move) &&
          !std::ranges::binary_search(choices.accepted, move)) {
        moves.push_back(move);
      }
    }
    return moves;
  }

  /// The present sight, in the form in which the turn was recorded.
  Sight sightLike(const Sight& then, const Position& position,
                  const std::vector<Move>& unlisted) const {
    Sight now = sightOf(*game_, position);
    if (!then.choices.digest.empty() && !position.isOver()) {
      abridge(now.choices);
    }
    std::vector<Move> probes = unlisted;
    for (const auto* moves : {&then.choices.accepted, &then.choices.refused}) {
      probes.insert(probes.end(), moves->begin(), moves->end());
    }
    probe(*game_, position, std::move(probes), now.choices);
    if (lock_->hasTextBoards != game_->layout().isText) {
      now.pieces = then.pieces;
    }
    return now;
  }

  void compare(std::size_t turn, std::size_t played) {
    const std::vector<Move> unlisted = unlistedMovesAfter(turn);
    const Sight* then = &turns()[turn].after;
    Sight completed;
    if (!unlisted.empty()) {
      then = &(completed = *then);
      auto& accepted = completed.choices.accepted;
      accepted.insert(accepted.end(), unlisted.begin(), unlisted.end());
      std::ranges::sort(accepted);
    }
    Sight now = sightLike(turns()[turn].after, tree_->positionAt(played), unlisted);
    if (now.hasSameTurn(*then) && now.score == then->score && now.pieces == then->pieces) {
      for (const std::size_t child : children_[turn]) {
        if (std::ranges::binary_search(now.choices.moves, turns()[child].move) ||
            std::ranges::binary_search(now.choices.accepted, turns()[child].move)) {
          waiting_.emplace_back(child, played);
        }
      }
    }
    if (now != *then || (played > 0 && !changedFacts(*lock_, turns()[turn].facts,
                                                     tree_->moves[played - 1].outcome.facts)
                                            .empty())) {
      differences_.push_back({index_, turn, played, *then, std::move(now)});
    }
  }

  const Game* game_;
  const RulesLock* lock_;
  PlayedTree* tree_;
  std::size_t index_;
  std::vector<std::vector<std::size_t>> children_;
  /// Each turn of the next level, with the position that its move is played on.
  std::vector<std::pair<std::size_t, std::size_t>> waiting_;
  std::vector<Difference> differences_;
  std::optional<EngineFailure> failure_;
};

void replayTogether(const Game& game, std::span<TreeReplay> replays) {
  std::ranges::for_each(replays, &TreeReplay::compareStart);
  while (!std::ranges::all_of(replays, &TreeReplay::isDone)) {
    std::vector<PlannedMoves> planned;
    for (std::size_t i = 0; game.isExternal() && i < replays.size(); ++i) {
      replays[i].plan(planned);
    }
    replays.front().unlessEngineFails([&] { prefetchSights(game, std::move(planned)); });
    std::ranges::for_each(replays, &TreeReplay::playLevel);
  }
}

} // namespace

std::size_t countDifferences(const Game& game, const RulesLock& lock, PlayedTree tree) {
  TreeReplay replay(game, lock, tree, 0);
  replayTogether(game, {&replay, 1});
  return replay.differences().size();
}

ReplayedGames replayGames(const Game& game, const RulesLock& lock,
                          const std::vector<PackBoard>& boards, const Workers& workers,
                          std::optional<ReplayedGames> earlier) {
  ReplayedGames replayed{startsOfTrees(game, lock, boards)};
  const auto startAlike = [](const PlayedTree& one, const PlayedTree& other) {
    return one.source == other.source && one.start == other.start;
  };
  if (earlier && std::ranges::equal(earlier->trees, replayed.trees, startAlike)) {
    for (std::size_t i = 0; i < replayed.trees.size(); ++i) {
      earlier->trees[i].board = replayed.trees[i].board;
    }
    return std::move(*earlier);
  }
  std::vector<TreeReplay> replays;
  for (PlayedTree& tree : replayed.trees) {
    replays.emplace_back(game, lock, tree, replays.size());
  }
  // An external engine is quickest with large batches, so one job takes all the trees.
  const std::size_t treesInAJob = game.isExternal() ? std::max<std::size_t>(replays.size(), 1) : 1;
  workers.each("replaying recorded games", replays.size() / treesInAJob,
               [&](std::size_t job, int /*thread*/) {
                 replayTogether(game, std::span(replays).subspan(job * treesInAJob, treesInAJob));
               });
  for (TreeReplay& replay : replays) {
    std::ranges::move(replay.differences(), std::back_inserter(replayed.differences));
    replayed.failure = replayed.failure ? replayed.failure : replay.failure();
  }
  return replayed;
}

} // namespace mangala
