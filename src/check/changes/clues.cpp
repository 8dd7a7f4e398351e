#include "check/changes/clues.h"

#include <algorithm>

namespace mangala {
namespace {

Names knownLegal(const Choices& choices) {
  Names moves;
  std::ranges::set_union(choices.moves, choices.accepted, std::back_inserter(moves));
  return moves;
}

Aspect aspectOf(const Difference& difference, const Clue& clue) {
  const auto& [tree, turn, played, then, now] = difference;
  const std::array<std::pair<Aspect, bool>, 3> ofMove{{{Aspect::pieces, then.pieces != now.pieces},
                                                       {Aspect::turn, !then.hasSameTurn(now)},
                                                       {Aspect::score, then.score != now.score}}};
  for (const auto& [aspect, differs] : ofMove) {
    if (differs) {
      return turn == 0 ? Aspect::board : aspect;
    }
  }
  if (then.choices == now.choices) {
    return Aspect::facts;
  }
  const bool hasSameMoves = clue.lost.empty() && clue.gained.empty();
  return hasSameMoves && then.choices.weights != now.choices.weights ? Aspect::odds : Aspect::moves;
}

class ClueFinder {
public:
  ClueFinder(const Game& game, const RulesLock& lock, ReplayedGames& games)
      : game_(&game), lock_(&lock), games_(&games) {}

  Clue clueOf(const Difference& difference) {
    Clue clue{&difference};
    const Names then = knownLegal(difference.then.choices);
    const Names now = knownLegal(difference.now.choices);
    std::ranges::set_difference(then, now, std::back_inserter(clue.lost));
    std::ranges::set_difference(now, then, std::back_inserter(clue.gained));
    clue.aspect = aspectOf(difference, clue);
    const RecordedFacts& recorded = recordedTurnOf(*games_, difference).facts;
    if (difference.turn > 0) {
      const Values& facts =
          games_->trees[difference.tree].moves[difference.played - 1].outcome.facts;
      clue.facts = changedFacts(*lock_, recorded, facts);
      clue.moves[Side::played] = {factsFromLock(*lock_, recorded, *game_), facts};
    }
    if (clue.isAboutChoices()) {
      clue.moves.clear();
      addChoices(clue, now);
    }
    return clue;
  }

private:
  void addChoices(Clue& clue, const Names& legal) {
    constexpr std::size_t mostPlayed = 3;
    constexpr std::size_t mostKept = 8;
    const Difference& difference = *clue.difference;
    const auto& turns = games_->trees[difference.tree].source->turns;
    const int depth = turns[difference.turn].depth;
    for (std::size_t i = difference.turn + 1; i < turns.size() && turns[i].depth > depth; ++i) {
      if (turns[i].depth == depth + 1 && std::ranges::binary_search(clue.lost, turns[i].move)) {
        clue.moves[Side::lost].push_back(factsFromLock(*lock_, turns[i].facts, *game_));
      }
    }
    const Names& changed = clue.aspect == Aspect::odds ? legal : clue.gained;
    for (std::size_t i = 0; i < std::min(changed.size(), mostPlayed); ++i) {
      addFactsOf(difference, changed[i * changed.size() / std::min(changed.size(), mostPlayed)],
                 clue.moves[clue.aspect == Aspect::odds ? Side::played : Side::gained]);
    }
    if (clue.aspect == Aspect::moves && difference.now.choices.digest.empty() &&
        !game_->hasManyMoves() && legal.size() - clue.gained.size() <= mostKept) {
      for (const Move& move : legal) {
        if (!std::ranges::binary_search(clue.gained, move)) {
          addFactsOf(difference, move, clue.moves[Side::kept]);
        }
      }
    }
  }

  void addFactsOf(const Difference& difference, const Move& move, std::vector<Values>& facts) {
    PlayedTree& tree = games_->trees[difference.tree];
    const auto failure = recoverableFailureOf([&] {
      Outcome outcome = game_->play(tree.positionAt(difference.played), move);
      facts.push_back(outcome.facts);
      tree.moves.push_back({difference.played, std::move(outcome)});
    });
    games_->failure = games_->failure ? games_->failure : failure;
  }

  const Game* game_;
  const RulesLock* lock_;
  ReplayedGames* games_;
};

} // namespace

const RecordedTurn& recordedTurnOf(const ReplayedGames& games, const Difference& difference) {
  return games.trees[difference.tree].source->turns[difference.turn];
}

std::vector<Clue> findClues(const Game& game, const RulesLock& lock, ReplayedGames& games) {
  ClueFinder finder(game, lock, games);
  std::vector<Clue> clues;
  for (const Difference& difference : games.differences) {
    clues.push_back(finder.clueOf(difference));
  }
  return clues;
}

} // namespace mangala
