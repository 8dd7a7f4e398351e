#include "engine/search/forcing.h"

#include "engine/lead.h"
#include "engine/search/win_finder.h"

#include <algorithm>

namespace mangala {
namespace {

bool testsOnlyTheEnding(const Condition& goal) {
  return std::ranges::all_of(factsTested(goal),
                             [](auto fact) { return fact == "result" || fact == "endsGame"; });
}

/// Whether the end of a game meets the goal after another player's move. Only a goal about the
/// result can be met that way.
bool endingMeets(const Condition& goal, const Values& ending) {
  if (goal.kind == Condition::Kind::any) {
    return std::ranges::any_of(goal.parts, [&](auto& part) { return endingMeets(part, ending); });
  }
  return testsFact(goal, "result") && testsOnlyTheEnding(goal) && holds(goal, ending);
}

/// The most moves to wait for the learner's next turn. A die that earns another roll could delay it
/// for ever.
constexpr int longestWait = 300;

Values endingFor(const Position& position, Player player, const Teams& teams = {}) {
  const auto facts = endingFacts(position, player, teams);
  return {facts.begin(), facts.end()};
}

bool asksOnlyToWin(const Condition& goal, Player learner) {
  const auto endingWith = [&](Player winner) { return endingFor({.winner = winner}, learner); };
  return holds(goal, endingWith(learner)) && !holds(goal, endingWith(nobody)) &&
         !holds(goal, endingWith(learner + 1));
}

} // namespace

Forcing::Forcing(Prover& prover, Condition goal, Player learner)
    : prover_(&prover), goal_(std::move(goal)), learner_(learner),
      needsOnlyEndings_(testsOnlyTheEnding(goal_) &&
                        !holds(goal_, endingFor({.mover = learner}, learner))),
      skipsLastMoves_(prover.game().hasExactWinTest() && needsOnlyEndings_ &&
                      asksOnlyToWin(goal_, learner)) {}

bool Forcing::isMetAtEnd(const Position& end) const {
  return endingMeets(goal_, endingFor(end, learner_, prover_->game().teams()));
}

bool Forcing::isOurChoice(const Position& position) const {
  return !position.awaitsChance && prover_->game().teams().areTogether(position.mover, learner_);
}

std::pair<bool, Position> Forcing::attempt(const Position& position, const Move& move) {
  if (needsOnlyEndings_) {
    Position after = prover_->advance(position, move);
    const bool isMet =
        after.isOver() && holds(goal_, endingFor(after, learner_, prover_->game().teams()));
    return {isMet, std::move(after)};
  }
  Outcome outcome = prover_->explore(position, move, goal_);
  return {holds(goal_, outcome.facts), std::move(outcome.after)};
}

std::optional<Forcing::Answer> Forcing::withoutSearch(const Position& position, int moves) {
  const bool isLearner = position.isChoiceOf(learner_);
  if (position.isOver() || (moves == 0 && (isLearner || skipsLastMoves_))) {
    return Answer::no;
  }
  if (!skipsLastMoves_) {
    return std::nullopt;
  }
  if (prover_->canWinAtOnce(position)) {
    return isLearner ? Answer::yes : Answer::no;
  }
  return isLearner && moves == 1 ? std::optional(Answer::no) : std::nullopt;
}

Forcing::Answer Forcing::forces(const Position& position, int moves, int waited) {
  if (const auto answer = withoutSearch(position, moves)) {
    return *answer;
  }
  const bool isOurs = isOurChoice(position);
  // Mark the position as open while it is searched, so that a line that returns to it gets the
  // answer `open`.
  const auto [known, isNew] = known_.try_emplace({position, moves}, Answer::open);
  if (!isNew) {
    return known->second;
  }
  if (waited > longestWait) {
    leftOpen_.push_back(known);
    return Answer::open;
  }
  const std::size_t openBefore = leftOpen_.size();
  const Answer wanted = isOurs ? Answer::yes : Answer::no;
  const Game& game = prover_->game();
  const bool isSampled = game.isSampled(position);
  // The learner's bluffs never count as a solution, but an opponent might bluff.
  const bool hasUnlisted =
      !position.awaitsChance && (game.hasUnlistedMoves() || (!isOurs && game.mayBluff(position)));
  bool isOpen = isSampled || hasUnlisted;
  const auto decides = [&](const Move& move) {
    const Answer answer = forcesAfter(position, move, moves, waited);
    isOpen = isOpen || answer == Answer::open;
    return answer == wanted;
  };
  auto legal = game.legalMoves(position);
  Move& recent = lastDecisive_[{isOurs, moves}];
  if (const auto again = std::ranges::find(legal, recent); again != legal.end()) {
    std::rotate(legal.begin(), again, again + 1);
  }
  // Try the last decisive move alone first. If it fails, probably every move must be tried, so
  // prefetch them all.
  auto decisive = legal.begin();
  if (!decides(*decisive)) {
    game.prefetch(position, legal);
    if (position.isChoiceOf(learner_) && moves == 1) {
      prefetchLastReplies(position, std::span(legal).subspan(1));
    }
    decisive = std::find_if(decisive + 1, legal.end(), decides);
  }
  if (decisive != legal.end()) {
    recent = *decisive;
    known->second = wanted;
  } else if (!isOpen) {
    known->second = isOurs ? Answer::no : Answer::yes;
  } else {
    hasOpenSample_ = hasOpenSample_ || isSampled;
    hasOpenList_ = hasOpenList_ || hasUnlisted;
    leftOpen_.push_back(known);
    return Answer::open;
  }
  // Forget the open answers below this position. They may have been open only because this position
  // was.
  for (; leftOpen_.size() > openBefore; leftOpen_.pop_back()) {
    known_.erase(leftOpen_.back());
  }
  return known->second;
}

void Forcing::prefetchLastReplies(const Position& position, std::span<const Move> moves) {
  const Game& game = prover_->game();
  std::vector<PlannedMoves> planned;
  for (std::size_t i = 0; game.isExternal() && needsOnlyEndings_ && i < moves.size(); ++i) {
    Position after = game.next(position, moves[i]);
    if (after.isOver() && isMetAtEnd(after)) {
      break;
    }
    if (!after.isOver() && !after.isChoiceOf(learner_)) {
      planned.push_back({std::move(after)});
    }
  }
  game.prefetch(planned);
  // One reply nearly always refutes a move, so ask only for the reply that `forces` will try first.
  Move reply = lastDecisive_[{false, 0}];
  for (PlannedMoves& each : planned) {
    const auto legal = game.legalMoves(each.position);
    reply = std::ranges::count(legal, reply) > 0 ? reply : legal.front();
    each.moves = {reply};
  }
  game.prefetch(planned);
}

Forcing::Answer Forcing::forcesAfter(const Position& position, const Move& move, int moves,
                                     int waited) {
  if (position.isChoiceOf(learner_)) {
    const auto [isMet, after] = attempt(position, move);
    return isMet ? Answer::yes : forces(after, moves - 1);
  }
  const Position after = prover_->advance(position, move);
  return after.isOver() && isMetAtEnd(after) ? Answer::yes : forces(after, moves, waited + 1);
}

std::optional<int> Forcing::knownPar(const Position& position, int most) {
  for (int moves = 0; moves <= most; ++moves) {
    if (forces(position, moves) == Answer::yes) {
      return moves;
    }
  }
  return std::nullopt;
}

std::optional<int> Forcing::par(const Position& position, int most) {
  const auto known = knownPar(position, most);
  if (!known && forces(position, most) == Answer::open) {
    if (hasOpenList_) {
      throw Prover::Unproved{"a move that the engine does not list could decide it", false};
    }
    throw Prover::Unproved{
        hasOpenSample_ ? "it holds on a sample of what chance can do, and there is too much to try"
                       : "nothing refutes it, but the learner's next turn may never come"};
  }
  return known;
}

int Forcing::movesNeeded(const Position& after, int most) {
  return after.isOver() && isMetAtEnd(after) ? -1 : knownPar(after, most).value_or(most + 1);
}

Move Forcing::bestHelp(const Position& position, int most) {
  const Game& game = prover_->game();
  constexpr std::size_t mostReplies = 1000;
  WinFinder wins(game, mostReplies);
  std::multimap<std::tuple<int, bool, bool>, Move> ranked;
  for (const Move& move : game.movesToPlay(position)) {
    const Position after = prover_->advance(position, move);
    // Among moves that serve the goal equally, a partner takes a win, and avoids a loss.
    ranked.emplace(std::tuple(movesNeeded(after, most), !game.teams().hasWon(after, learner_),
                              wins.isLostAtOnce(after, learner_)),
                   move);
  }
  return ranked.begin()->second;
}

Move Forcing::longestDefence(const Position& position, int most) {
  // Take a winning move, because a defence that missed it would look like a mistake.
  if (const auto win = winningMove(prover_->game(), position);
      win && !isMetAtEnd(prover_->game().next(position, *win))) {
    return *win;
  }
  const auto legal = prover_->game().movesToPlay(position);
  Move best;
  std::pair<int, std::ptrdiff_t> bestHold{-2, 0};
  for (const auto& move : legal) {
    const Position after = prover_->advance(position, move);
    const int moves = movesNeeded(after, most);
    // Prefer a defence that is proved, because an open line may repeat for ever.
    if (moves > most && forces(after, most) == Answer::no) {
      return move;
    }
    // Among defences that lose equally fast, prefer the one that leaves the learner the fewest
    // answers, as a real player would.
    const bool isLastTurn = moves == 1 && after.isChoiceOf(learner_) && bestHold.first <= 1;
    const auto answers =
        isLastTurn
            ? std::ranges::count_if(prover_->game().movesToPlay(after),
                                    [&](auto& answer) { return attempt(after, answer).first; })
            : 0;
    if (const std::pair hold(moves, -answers); hold > bestHold) {
      bestHold = hold;
      best = move;
    }
  }
  return best;
}

std::vector<Outcome> Forcing::defence(Position position, int most) {
  std::vector<Outcome> replies;
  while (!position.isOver() && !position.isChoiceOf(learner_) && replies.size() <= longestWait) {
    const Move reply =
        isOurChoice(position) ? bestHelp(position, most) : longestDefence(position, most);
    replies.push_back(prover_->game().play(position, reply));
    position = replies.back().after;
  }
  return replies;
}

} // namespace mangala
