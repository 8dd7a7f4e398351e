#include "check/mining/sampling.h"

#include "check/laws/random_games.h"
#include "check/recording/recorder.h"

namespace mangala {
namespace {

/// An event that has been seen this often in a set of games is not played again.
constexpr std::size_t enoughSightings = 100;

/// Returns the number of turns that the search played, and the effort that they took.
std::pair<std::size_t, std::size_t>
addSearchedGames(const LawBook& book, const Course& course, const std::vector<PackBoard>& boards,
                 GameSearch search, const ProgressScope& progress, MoveTable& table) {
  std::map<int, std::size_t> turnsBySerial;
  // The search forgets dull turns, and in a small game it finds them again many times.
  std::map<std::pair<std::size_t, Move>, std::size_t> turnsByMove;
  std::size_t spent = 0;
  search.watcher = [&](const FoundTurn& turn) {
    spent += turn.effort;
    if (!turn.parent) {
      turnsBySerial[turn.serial] = table.addTurn(turn.position, std::nullopt);
      return;
    }
    const std::size_t from = turnsBySerial.at(turn.parent->serial);
    const auto [known, isNew] = turnsByMove.try_emplace({from, turn.record.move});
    if (isNew) {
      known->second =
          table.addTurn(turn.position, table.addMove(from, turn.record.move, turn.facts));
    }
    turnsBySerial[turn.serial] = known->second;
  };
  searchGames(book, course, boards, search, progress);
  return {turnsBySerial.size(), spent};
}

void addRandomGames(RandomGames games, MoveTable& table) {
  const Game& game = table.game();
  while (games.movesLeft() > 0) {
    std::optional<std::size_t> arrival;
    for (const auto& [position, moves, played] : games.nextGame()) {
      const std::size_t turn = table.addTurn(position, arrival);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        const std::size_t row = table.addMove(turn, moves[i], game.play(position, moves[i]).facts);
        arrival = i == played ? row : arrival;
      }
    }
  }
}

/// For each seldom seen value of a flag or a choice, the moves that had the value: each move alone,
/// and with the move before it.
std::vector<std::pair<Condition, std::vector<Names>>> routesToRareEvents(const Evidence& evidence) {
  std::vector<std::pair<Condition, std::vector<Names>>> found;
  for (const Field& fact : evidence.searched.game().facts()) {
    for (const Value& value :
         fact.kind == Field::Kind::number ? std::vector<Value>() : alternativesTo(fact, none)) {
      const Condition event = is(fact.name, value);
      std::vector<Names> routes;
      for (const MoveTable* table : {&evidence.searched, &evidence.fresh}) {
        for (const std::size_t row : table->rowsWhere(event).some(4 * enoughSightings)) {
          const auto before = table->turnOf(row).arrival;
          routes.push_back({table->moveOf(row)});
          routes.push_back(before ? Names{table->moveOf(*before), table->moveOf(row)}
                                  : routes.back());
        }
      }
      if (!routes.empty() && routes.size() < 4 * enoughSightings) {
        found.emplace_back(event, std::move(routes));
      }
    }
  }
  return found;
}

/// Plays the moves that led to a rare event again, in other games where they happen to be legal.
/// That shows the event in other surroundings, and also shows moves that narrowly miss it.
void addTransplants(const Condition& event, const std::vector<Names>& routes, int tries,
                    Random& random, MoveTable& table) {
  const Game& game = table.game();
  std::size_t sightings = table.rowsWhere(event).count();
  for (const std::size_t rows = table.size(); tries > 0 && sightings < enoughSightings; --tries) {
    std::size_t turn = table.turnIndexOf(random.below(rows));
    const Names legal = game.legalMoves(table.turn(turn).position);
    std::vector<Names> open;
    std::ranges::copy_if(routes, std::back_inserter(open), [&](const Names& moves) {
      return std::ranges::count(legal, moves.front()) > 0;
    });
    for (const Move& move : open.empty() ? Names() : random.pick(open)) {
      const Position position = table.turn(turn).position;
      if (std::ranges::count(game.legalMoves(position), move) == 0) {
        break;
      }
      const Outcome outcome = game.play(position, move);
      turn = table.addTurn(outcome.after, table.addMove(turn, move, outcome.facts));
      sightings += holds(event, outcome.facts) ? 1 : 0;
    }
  }
}

} // namespace

Evidence gatherEvidence(const Setup& setup, const Course& course,
                        const std::vector<PackBoard>& boards) {
  constexpr int timesAsManyFreshMoves = 6;
  const Game& game = *setup.game;
  const LawBook book(game, course);
  std::vector<Position> starts = game.edgeCases();
  std::ranges::transform(boards, std::back_inserter(starts), [](auto& at) { return *at.position; });
  std::erase_if(starts, [&](auto& each) { return game.checkMaterial(each).has_value(); });

  Evidence evidence{MoveTable(game), MoveTable(game)};
  std::array<int, 2> transplants{};
  // The search traces a module's code, and only one thread may do that.
  const Workers workers{game.isExternal() ? 1 : setup.workers.threads, setup.workers.steps};
  workers.each("playing games", 2, [&](std::size_t isFresh, int /*thread*/) {
    MoveTable& table = isFresh != 0 ? evidence.fresh : evidence.searched;
    const ProgressScope progress(workers.steps,
                                 isFresh != 0 ? "playing fresh games" : "playing games");
    // Seed 1 gives the games of rules.lock, which will test the laws once more.
    const std::uint64_t seed = 2 + isFresh;
    // An external engine has no edge cases, so its rare moves take a longer search.
    const int eighthsOfFullEffort = game.isExternal() && isFresh == 0 ? 8 : 5;
    const int effort = searchEffort(setup) * eighthsOfFullEffort / 8;
    const auto [turns, spent] =
        addSearchedGames(book, course, boards, {.effort = effort, .seed = seed}, progress, table);
    // Random moves are far cheaper than searched ones, unless the engine itself is slow. In a game
    // whose turns take much effort, the search has found few turns. `RandomGames` allows for facts
    // that take a search.
    const double speed = shareOf(turns, spent);
    const bool searchesForFacts =
        costOfATriedMove(game, table.turnOf(table.size() - 1).position) > 1;
    const double moves = effort * (searchesForFacts ? 1 : speed * speed) *
                         (isFresh != 0 ? timesAsManyFreshMoves : 1) / game.costOfAMove();
    transplants.at(isFresh) = static_cast<int>(effort * speed * speed / 4);
    addRandomGames({game, starts, static_cast<int>(moves), seed}, table);
  });
  const auto rare = routesToRareEvents(evidence);
  workers.each("playing rare moves", 2, [&](std::size_t isFresh, int /*thread*/) {
    MoveTable& table = isFresh != 0 ? evidence.fresh : evidence.searched;
    Random random(isFresh);
    for (const auto& [event, routes] : rare) {
      addTransplants(event, routes, transplants.at(isFresh) / static_cast<int>(rare.size()), random,
                     table);
    }
  });
  return evidence;
}

} // namespace mangala
