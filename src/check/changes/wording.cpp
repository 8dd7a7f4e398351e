#include "check/changes/wording.h"

#include "base/hash.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>

namespace mangala {
namespace {

/// For example, "e4, d4 or Nf3", or "e4, d4 or 18 other moves".
std::string someOf(const Game& game, const Names& moves, std::string_view conjunction,
                   std::size_t mostNamed = 3) {
  Names names =
      namesOf(std::span(moves).first(moves.size() > mostNamed ? mostNamed - 1 : moves.size()),
              [&](const Move& move) { return shortened(game.nameMove(move), 60); });
  if (names.size() < moves.size()) {
    names.push_back(counted(moves.size() - names.size(), "other move"));
  }
  return names.empty() ? "nothing" : joinWithLast(names, fmt::format(" {} ", conjunction));
}

std::string actorOf(Player mover, bool isChance) {
  return isChance ? "chance" : fmt::format("player {}", mover);
}

std::string turnText(const Sight& sight, bool isPast) {
  if (sight.winner == nobody) {
    return isPast ? "the game was a draw" : "the game is a draw";
  }
  if (sight.winner) {
    return fmt::format("player {} {}", *sight.winner, isPast ? "won" : "wins");
  }
  return fmt::format("{}player {} {} next", sight.awaitsChance ? "chance for " : "", sight.mover,
                     isPast ? "moved" : "moves");
}

std::string countOfMoves(const Choices& choices) {
  return choices.digest.empty() ? std::to_string(choices.moves.size())
                                : choices.digest.substr(0, choices.digest.find(' '));
}

std::string oddsOfOutcome(const Choices& choices, std::size_t index) {
  const auto& weights = choices.weights;
  const std::int64_t weight = weights.empty() ? 1 : weights[index];
  const std::int64_t total = weights.empty()
                                 ? std::ssize(choices.moves)
                                 : std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  return fmt::format("{} in {}", weight / std::gcd(weight, total), total / std::gcd(weight, total));
}

std::string oddsSentence(const Game& game, const Choices& then, const Choices& now) {
  // Name the odd one out: the outcome whose ratio of new to old weight the fewest others share.
  const auto ratioAt = [&](std::size_t i) {
    return (now.weights.empty() ? 1.0 : now.weights[i]) /
           (then.weights.empty() ? 1.0 : then.weights[i]);
  };
  std::size_t odd = 0;
  std::map<double, int> counts;
  for (std::size_t i = 0; i < now.moves.size(); ++i) {
    ++counts[ratioAt(i)];
  }
  for (std::size_t i = 0; i < now.moves.size(); ++i) {
    odd = counts[ratioAt(i)] < counts[ratioAt(odd)] ? i : odd;
  }
  return fmt::format("the chance of {} was {} here, and is now {}", game.nameMove(now.moves[odd]),
                     oddsOfOutcome(then, odd), oddsOfOutcome(now, odd));
}

std::string movesSentence(const Game& game, const Clue& clue, bool isAboutKept) {
  const Sight& now = clue.difference->now;
  const std::string who = actorOf(now.mover, now.awaitsChance);
  const std::string lost = someOf(game, clue.lost, "or");
  const std::string gained = someOf(game, clue.gained, "or");
  if (clue.lost.empty() && clue.gained.empty()) {
    const auto [was, is] =
        std::pair(countOfMoves(clue.difference->then.choices), countOfMoves(now.choices));
    return fmt::format("{} had {} moves here, and now has {}", who, was,
                       was == is ? "as many, but not the same ones" : is);
  }
  if (clue.lost.empty()) {
    return fmt::format("{} can now play {} here, and could not before", who, gained);
  }
  if (!clue.gained.empty()) {
    return fmt::format("{} could play {} here, and can now play {} instead", who, lost, gained);
  }
  // "Can now only play" is misleading unless the player has lost at least half of the moves.
  const std::size_t kept = clue.movesOf(Side::kept).size();
  const std::size_t fewestLost = isAboutKept ? kept : 2 * kept + 1;
  return kept > 0 && clue.lost.size() >= fewestLost
             ? fmt::format("{} could play {} here, and can now only play {}", who, lost,
                           someOf(game, now.choices.moves, "or"))
             : fmt::format("{} could play {} here, and now cannot", who, lost);
}

std::string scoreOfSight(const Sight& sight) {
  return fmt::to_string(fmt::join(sight.score, "–"));
}

/// Completes a sentence that starts "after player 1 plays e4 here, ".
std::string effectText(const Game& game, const Clue& clue) {
  const auto& [tree, turn, played, then, now] = *clue.difference;
  if (then.pieces != now.pieces) {
    return describePieceChanges(game.layout(), then.pieces, now.pieces);
  }
  if (then.winner.has_value() != now.winner.has_value()) {
    const Player winner = then.winner.value_or(now.winner.value_or(nobody));
    return fmt::format("the game {} ends {}", now.winner ? "now" : "no longer",
                       winner == nobody ? "in a draw"
                                        : fmt::format("with a win for player {}", winner));
  }
  if (!then.hasSameTurn(now)) {
    return fmt::format("{}; before the change, {}", turnText(now, false), turnText(then, true));
  }
  if (then.score != now.score) {
    return fmt::format("the score was {}, and is now {}", scoreOfSight(then), scoreOfSight(now));
  }
  const ChangedFact& fact = clue.facts.front();
  return fmt::format("`{}` was {}, and is now {}", fact.name, fact.then, fact.now);
}

std::vector<RuleChange::Comparison> comparisonsOf(const Game& game, const Clue& clue) {
  constexpr std::size_t mostListed = 12;
  const auto& [tree, turn, played, then, now] = *clue.difference;
  std::vector<RuleChange::Comparison> rows;
  const auto add = [&](std::string what, std::string was, std::string is) {
    if (was != is) {
      rows.push_back({std::move(what), std::move(was), std::move(is)});
    }
  };
  if (clue.isAboutChoices()) {
    add("number of legal moves", countOfMoves(then.choices), countOfMoves(now.choices));
    if (!clue.lost.empty()) {
      add(someOf(game, clue.lost, "and", mostListed), "legal", "illegal");
    }
    if (!clue.gained.empty()) {
      add(someOf(game, clue.gained, "and", mostListed), "illegal", "legal");
    }
    for (std::size_t i = 0;
         clue.aspect == Aspect::odds && i < std::min(now.choices.moves.size(), mostListed); ++i) {
      add("chance of " + now.choices.moves[i], oddsOfOutcome(then.choices, i),
          oddsOfOutcome(now.choices, i));
    }
    return rows;
  }
  add("turn", turnText(then, false), turnText(now, false));
  // Without points, the score only repeats who won.
  if (then.hasSameTurn(now) ||
      now.score != pointForTheWinner({.winner = now.winner}, game.players(), game.teams())) {
    add("score", scoreOfSight(then), scoreOfSight(now));
  }
  std::ranges::for_each(clue.facts, [&](auto& fact) { add(fact.name, fact.then, fact.now); });
  return rows;
}

/// The position on which the clue's move is played, or whose moves differ.
std::size_t shownIndexOf(const PlayedTree& tree, const Clue& clue) {
  const std::size_t played = clue.difference->played;
  return played == 0 || clue.isAboutChoices() ? played : tree.moves[played - 1].from;
}

std::string routeTo(const Game& game, const PlayedTree& tree, std::size_t index) {
  std::vector<Move> moves;
  for (; index > 0; index = tree.moves[index - 1].from) {
    moves.push_back(tree.moves[index - 1].outcome.move);
  }
  std::ranges::reverse(moves);
  return routeText(game, tree.source->isStart, tree.board, moves);
}

std::string extentOf(const Game& game, const ReplayedGames& games, const ClueGroup& group) {
  constexpr std::size_t fewestForAPattern = 4;
  std::set<Player> movers;
  for (const Clues* clues : {&group.clues, &group.others}) {
    for (const Clue* clue : *clues) {
      // A side effect has another aspect, and may show in a move of any player.
      if (clue->aspect == group.clues.front()->aspect) {
        const PlayedTree& tree = games.trees[clue->difference->tree];
        movers.insert(tree.positionAt(shownIndexOf(tree, *clue)).mover);
      }
    }
  }
  const std::size_t turns = group.clues.size() + group.others.size();
  std::string text = turns == 1 ? "no other recorded turn shows this change"
                                : fmt::format("{} recorded turns show this change", turns);
  if (movers.size() == 1 && group.clues.size() >= fewestForAPattern && game.players() > 1) {
    text += fmt::format(", only for player {}", *movers.begin());
  }
  if (group.trait) {
    const bool isNegated = !group.trait->parts.empty();
    const Condition& plain = isNegated ? group.trait->parts.front() : *group.trait;
    text += fmt::format("; {} whose `{}` is {}{}",
                        group.isTraitOfKept ? "each of them has a legal move" : "it affects moves",
                        plain.fact, isNegated ? "not " : "", valueText(plain.value));
  }
  return text;
}

} // namespace

std::string routeText(const Game& game, bool isFromStart, const PackBoard* board,
                      const std::vector<Move>& moves) {
  constexpr std::size_t mostNamed = 8;
  const std::string origin = isFromStart        ? "the start"
                             : board != nullptr ? "the board of " + board->name()
                                                : "a test position";
  if (moves.empty()) {
    return "this is " + origin;
  }
  const std::size_t skipped = moves.size() > mostNamed ? moves.size() - mostNamed + 2 : 0;
  const std::string last = join(namesOf(std::span(moves).subspan(skipped), [&](const Move& move) {
    return shortened(game.layout().movesAreCells ? "index " + move : move, 60);
  }));
  return fmt::format(
      "this position is reached from {} by {}{}", origin,
      skipped > 0 ? fmt::format("{} moves, of which the last are ", moves.size()) : "", last);
}

RuleChange describeChange(const std::shared_ptr<const Game>& game, const ReplayedGames& games,
                          const ClueGroup& group) {
  const Clue& clue = *std::ranges::min(group.clues, {}, [&](const Clue* each) {
    const PlayedTree& tree = games.trees[each->difference->tree];
    return std::tuple(each->isAboutChoices() && each->lost.empty() && each->gained.empty(),
                      each->aspect == Aspect::board && !tree.source->isStart,
                      clutterOf(*game, tree.positionAt(shownIndexOf(tree, *each))),
                      recordedTurnOf(games, *each->difference).depth);
  });
  const auto& [treeIndex, turn, played, then, now] = *clue.difference;
  const PlayedTree& tree = games.trees[treeIndex];
  RuleChange change{.game = game,
                    .rules = group.rules,
                    .position = tree.positionAt(shownIndexOf(tree, clue)),
                    .route = routeTo(*game, tree, shownIndexOf(tree, clue)),
                    .piecesThen =
                        then.pieces != now.pieces ? std::optional(then.pieces) : std::nullopt,
                    .comparisons = comparisonsOf(*game, clue),
                    .extent = extentOf(*game, games, group)};
  if (clue.isAboutChoices()) {
    change.sentence = clue.aspect == Aspect::odds ? oddsSentence(*game, then.choices, now.choices)
                                                  : movesSentence(*game, clue, group.isTraitOfKept);
  } else if (turn == 0) {
    change.sentence =
        fmt::format("{}, {}", tree.source->isStart ? "at the start of a game" : "on this board",
                    effectText(*game, clue));
  } else {
    const Outcome& outcome = change.outcome.emplace(tree.moves[played - 1].outcome);
    change.sentence = fmt::format(
        "after {} plays {} here, {}", actorOf(outcome.before.mover, outcome.before.awaitsChance),
        shortened(game->nameMove(outcome.move), 60), effectText(*game, clue));
  }
  change.id = shortHash(change.sentence + change.extent);
  return change;
}

} // namespace mangala
