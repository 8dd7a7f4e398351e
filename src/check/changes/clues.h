#pragma once

#include "check/recording/recorded_facts.h"
#include "check/recording/replay.h"

/// Works out, for each recorded turn that differs, what differs and which moves it is about.
namespace mangala {

/// What differs at a turn. Each aspect is listed after those that could cause it: if a player loses
/// a move, then elsewhere the game may end sooner.
enum class Aspect { board, pieces, moves, odds, turn, score, facts };

/// Which moves of a clue are meant.
enum class Side {
  /// The turn's own move, as it was and as it is. Or the outcomes of chance whose odds differ.
  played,
  lost,
  gained,
  /// Every move that is still legal, if there are only a few of those.
  kept,
};

struct Clue {
  const Difference* difference = nullptr;
  Aspect aspect = Aspect::facts;
  /// The moves that are no longer legal after the turn, and those that have become legal.
  Names lost{};
  Names gained{};
  std::vector<ChangedFact> facts{};
  /// The facts of some moves of each side. They are empty where none is known.
  std::map<Side, std::vector<Values>> moves{};

  const std::vector<Values>& movesOf(Side side) const {
    static const std::vector<Values> unknown;
    return moves.contains(side) ? moves.at(side) : unknown;
  }
  /// The difference is in what can be played at a position, and not in what a move does.
  bool isAboutChoices() const { return aspect == Aspect::moves || aspect == Aspect::odds; }
  /// The move leaves the same pieces, but the game now has another result, or none.
  bool changesEnding() const {
    return aspect == Aspect::turn && difference->then.winner != difference->now.winner;
  }
};

/// Also adds the gained moves that it plays to `games`, so that the laws are tested on those.
std::vector<Clue> findClues(const Game& game, const RulesLock& lock, ReplayedGames& games);

const RecordedTurn& recordedTurnOf(const ReplayedGames& games, const Difference& difference);

} // namespace mangala
