#pragma once

#include "check/replay/pack_boards.h"

/// Plays the games of rules.lock again, and notes each turn that differs.
namespace mangala {

/// The moves of one recorded tree, as the engine plays them now.
struct PlayedTree {
  struct PlayedMove {
    /// 0 if the move is played on `start`. Otherwise it follows `moves[from - 1]`.
    std::size_t from = 0;
    Outcome outcome;
  };

  const RecordedTree* source = nullptr;
  Position start;
  /// The pack's board that the tree starts on, if the pack still has it.
  const PackBoard* board = nullptr;
  std::vector<PlayedMove> moves{};

  const Position& positionAt(std::size_t index) const {
    return index == 0 ? start : moves[index - 1].outcome.after;
  }
};

/// A recorded turn at which the players now see something else.
struct Difference {
  /// Indices into `ReplayedGames::trees`, and into that tree's recorded turns.
  std::size_t tree = 0;
  std::size_t turn = 0;
  /// The turn's position, as an index for `PlayedTree::positionAt`.
  std::size_t played = 0;
  Sight then;
  Sight now;
};

struct ReplayedGames {
  /// A recorded tree is left out if the engine can no longer be given its first board.
  std::vector<PlayedTree> trees;
  std::vector<Difference> differences{};
  /// The first failure of the engine. The other games are still replayed, because a change of rule
  /// often causes the failure, and explains it.
  std::optional<EngineFailure> failure{};
};

/// Finds the position that each recorded tree starts on. No move is played yet.
std::vector<PlayedTree> startsOfTrees(const Game& game, const RulesLock& lock,
                                      const std::vector<PackBoard>& boards);

/// How many boards of the rules no tree starts on.
int countBoardsLeftOut(const std::vector<PlayedTree>& trees, const std::vector<PackBoard>& boards);

/// Replays one tree from its `start`.
std::size_t countDifferences(const Game& game, const RulesLock& lock, PlayedTree tree);

/// A game is not followed past a turn where the pieces, the score or the mover differ, because
/// every later turn would differ too. An `earlier` replay of the same lock is reused, if its trees
/// start on the same positions.
ReplayedGames replayGames(const Game& game, const RulesLock& lock,
                          const std::vector<PackBoard>& boards, const Workers& workers,
                          std::optional<ReplayedGames> earlier = {});

} // namespace mangala
