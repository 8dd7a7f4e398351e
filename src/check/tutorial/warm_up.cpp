#include "check/tutorial/warm_up.h"

#include "check/laws/trials.h"
#include "check/tutorial/samples.h"
#include "engine/external/calls.h"
#include "engine/reading.h"

#include <future>

namespace mangala {
namespace {

/// The positions of `packBoards`, in its order, before any of them has been played.
std::vector<Position> boardsOf(const Game& game, const Course& course) {
  std::vector<Position> boards;
  const auto add = [&](const auto& item) {
    if (item.board) {
      if (const auto position = parsePosition(game, item.board->text, item.board->player)) {
        boards.push_back(*position);
      }
    }
  };
  for (const Rule& rule : course.rules) {
    std::ranges::for_each(rule.examples, add);
    std::ranges::for_each(rule.forbidden, add);
  }
  for (const Rule& rule : course.rules) {
    if (rule.lesson) {
      add(*rule.lesson);
    }
    std::ranges::for_each(rule.practice, add);
  }
  std::ranges::for_each(course.puzzles, add);
  return boards;
}

void playGamesForLaws(const Pack& pack) {
  const Game& game = *pack.setup.game;
  if (triesLaws(pack.setup, pack.course)) {
    RandomGames games = gamesForLaws(pack.setup, boardsOf(game, pack.course));
    while (games.movesLeft() > 0) {
      games.nextGame();
    }
  }
}

void playConformanceGames(const Game& game) {
  std::vector<PlannedMoves> planned;
  for (const Outcome& outcome : conformanceSamples(game, {})) {
    planned.push_back({outcome.before, {outcome.move}, MoveUse::shown});
  }
  game.prefetch(planned);
}

/// Runs `play` on a new thread, and reports no failure of the engine. The real step meets the
/// failure again, and reports it in its turn. Destroying the future waits for the thread.
std::future<void> playAhead(std::function<void()> play) {
  return std::async(std::launch::async, [play = std::move(play)] {
    isPlayingAhead = true;
    play();
  });
}

} // namespace

std::optional<ReplayedGames> warmUpDuring(const std::function<void()>& proveLessons,
                                          const Pack& pack, const RulesLock* lock) {
  if (!pack.setup.external || pack.setup.workers.threads == 1) {
    proveLessons();
    return std::nullopt;
  }
  const ProgressScope shown(pack.setup.workers.steps, "playing ahead");
  const Game& game = *pack.setup.game;
  std::optional<ReplayedGames> replayed;
  const auto laws = playAhead([&] { playGamesForLaws(pack); });
  const auto conformance = playAhead([&] { playConformanceGames(game); });
  const auto recorded = playAhead([&] {
    if (lock != nullptr) {
      replayed = replayGames(game, *lock, {}, Workers());
    }
  });
  proveLessons();
  recorded.wait();
  return replayed;
}

} // namespace mangala
