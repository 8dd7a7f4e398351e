#include "check/drafting/boards.h"

#include "check/find/finder.h"
#include "check/laws/random_games.h"
#include "check/replay/replay.h"
#include "check/replay/verdicts.h"
#include "engine/seen_pieces.h"

#include <algorithm>
#include <cmath>

namespace mangala {
namespace {

/// A move that shows the subject, and how poor a picture its position would make.
struct Sighting {
  const MoveTable* table = nullptr;
  std::size_t row = 0;
  double cost = 0;
  std::size_t moves = 0;

  const Position& position() const { return table->turnOf(row).position; }
};

/// Near 0 in an even game, and near 1 where one player has nearly all of many points.
double lopsidedness(const Game& game, const Position& position) {
  const auto score = game.score(position);
  const auto [least, most] = std::ranges::minmax(score);
  return (static_cast<double>(most) - least) / (std::abs(most) + std::abs(least) + 4.0);
}

/// Few moves make a simple picture. But far fewer than usual mean that some other rule is at work,
/// such as check, and then the pieces seem to be frozen.
void penaliseCramped(std::vector<Sighting>& sightings) {
  constexpr std::size_t timesFewerIfCramped = 3;
  constexpr double costIfCramped = 2;
  std::size_t total = 0;
  std::ranges::for_each(sightings, [&](const Sighting& each) { total += each.moves; });
  for (Sighting& each : sightings) {
    each.cost += timesFewerIfCramped * each.moves * sightings.size() < total ? costIfCramped : 0;
  }
}

std::vector<Sighting> sightingsIn(const MoveTable& table, const BoardRequest& request) {
  constexpr std::size_t mostLookedAt = 80;
  const Game& game = table.game();
  const Player learner = game.start().mover;
  Rows rows = table.rowsWhere(request.subject);
  const auto prefer = [&](const Rows& better) {
    constexpr std::size_t enough = 6;
    rows = rows.countWith(better) >= enough ? rows & better : rows;
  };
  const Rows taught = table.all() - table.rowsWhere(anyOf(request.untaught));
  const Rows fromStart(table.size(),
                       [&](std::size_t row) { return table.turnOf(row).isFromStart; });
  std::ranges::for_each(std::array{table.choicesOf(learner), fromStart, taught}, prefer);
  auto all = rows.indices();
  std::ranges::stable_sort(all, {}, [&](std::size_t row) { return table.turnOf(row).depth; });
  std::vector<Sighting> sightings;
  std::set<Position> seen;
  // The first few rows, and then rows from every stage of a game.
  for (std::size_t i = 0; i < all.size();
       i += i < mostLookedAt / 4 ? 1 : 1 + all.size() / mostLookedAt) {
    const std::size_t row = all[i];
    const auto& [position, arrival, depth, isFromStart] = table.turnOf(row);
    if (!seen.insert(position).second) {
      continue;
    }
    const std::size_t moves = game.legalMoves(position).size();
    const double cost = std::log(clutterOf(game, position) + 4) + std::log(moves + 4) / 2 +
                        std::log(depth + 4) / 4 + 2 * lopsidedness(game, position) +
                        (position.mover == learner ? 0 : 2) + (isFromStart ? 0 : 1) +
                        (taught.has(row) ? 0 : 1);
    sightings.push_back({&table, row, cost, moves});
  }
  penaliseCramped(sightings);
  return sightings;
}

/// What a lesson on this position costs beyond its picture. A good lesson has few right moves, a
/// wrong move that looks right, and no right move that needs a later rule.
double costOfLesson(const Game& game, const BoardRequest& request, const FoundPuzzle& puzzle) {
  const auto moves = game.legalMoves(puzzle.position);
  double temptation = 0;
  bool needsLaterRule = false;
  for (const Move& move : moves) {
    const Values facts = game.play(puzzle.position, move).facts;
    const auto isMet = [&](const Condition& condition) { return holds(condition, facts); };
    if (std::ranges::count(puzzle.answers, move) > 0) {
      needsLaterRule = needsLaterRule || std::ranges::any_of(request.untaught, isMet);
    } else {
      temptation = std::max(
          temptation, shareOf(std::ranges::count_if(request.signs, isMet), request.signs.size()));
    }
  }
  return 2 * shareOf(puzzle.answers.size(), moves.size()) - 1.5 * temptation +
         (needsLaterRule ? 1 : 0);
}

/// Where a player has no choice, as with a forced capture, the lesson has one legal move.
bool suitsWithoutChoice(Prover& prover, const Lesson& lesson, const Position& position) {
  Diagnostics faults;
  const PlayedLesson played = playOut(prover, lesson, position, faults);
  return played.position && played.works() && praisedLoss(prover.game(), played).empty();
}

std::optional<Position> bestLesson(const std::vector<Sighting>& sightings,
                                   const BoardRequest& request, Prover& prover) {
  constexpr std::size_t mostCompared = 8;
  const Game& game = prover.game();
  PuzzleRequest wanted;
  wanted.lesson.task = TaskUse{std::make_shared<Task>(Task{"", "", request.task}), {}};
  const bool takesAnyMove = request.task == Condition();
  // The budget counts moves and not seconds, so that every machine finds the same lesson.
  std::int64_t budget = 3000;
  std::vector<std::pair<double, Position>> found;
  for (const Sighting& each : sightings) {
    if (budget <= 0 || found.size() == mostCompared) {
      break;
    }
    if (each.moves < 2 || each.position().awaitsChance) {
      continue;
    }
    if (takesAnyMove && suitsWithoutChoice(prover, wanted.lesson, each.position())) {
      return each.position();
    }
    budget -= static_cast<std::int64_t>(each.moves) * costOfATriedMove(game, each.position());
    if (const auto puzzle = puzzleAt(prover, wanted, each.position())) {
      found.emplace_back(each.cost + costOfLesson(game, request, *puzzle), each.position());
    }
  }
  if (!found.empty()) {
    return std::ranges::min(found).second;
  }
  const auto forced = std::ranges::find_if(sightings, [&](const Sighting& each) {
    return each.moves == 1 && !each.position().awaitsChance &&
           suitsWithoutChoice(prover, wanted.lesson, each.position());
  });
  return forced != sightings.end() ? std::optional(forced->position()) : std::nullopt;
}

} // namespace

TeachingBoards findTeachingBoards(const Evidence& evidence, const BoardRequest& request,
                                  Prover& prover) {
  std::vector<Sighting> sightings = sightingsIn(evidence.searched, request);
  std::ranges::move(sightingsIn(evidence.fresh, request), std::back_inserter(sightings));
  // The first rule is about every move, so it prefers the game's first positions.
  std::ranges::stable_sort(sightings, {}, [&](const Sighting& each) {
    return request.subject == Condition() ? each.table->turnOf(each.row).depth + each.cost
                                          : each.cost;
  });
  const auto lesson = bestLesson(sightings, request, prover);
  // An example on the lesson's board would give the answer away.
  const auto other = std::ranges::find_if(sightings, [&](const Sighting& each) {
    return request.subject == Condition() || each.position() != lesson;
  });
  const Sighting& shown = other != sightings.end() ? *other : sightings.front();
  return {shown.table->outcomeOf(shown.row), lesson};
}

} // namespace mangala
