#include "check/tutorial/prefetch.h"

#include "check/replay/engine_faults.h"
#include "check/replay/laws.h"
#include "check/replay/replay.h"
#include "check/tutorial/samples.h"

#include <set>

namespace mangala {
namespace {

/// Each position that was met, with the moves that were played on it.
class Script {
public:
  /// Answers past so many would push the first ones out of memory.
  struct Full {};

  void note(const Position& position, const Move* move) {
    constexpr std::size_t mostCalls = 20'000;
    const auto [place, isNew] = places_.emplace(position, queries_.size());
    if (isNew) {
      queries_.push_back({position});
    }
    auto& moves = queries_[place->second].moves;
    const bool isNewMove = move != nullptr && std::ranges::count(moves, *move) == 0;
    if (isNewMove) {
      moves.push_back(*move);
    }
    if ((calls_ += (isNew ? 1 : 0) + (isNewMove ? 1 : 0)) > mostCalls) {
      throw Full();
    }
  }

  const std::vector<Search::Query>& queries() const { return queries_; }

private:
  std::map<Position, std::size_t> places_;
  std::vector<Search::Query> queries_;
  std::size_t calls_ = 0;
};

Definition notingIn(Script& script, const Game& model, int costOfAMove) {
  Definition noting = static_cast<const Definition&>(model);
  noting.search.costOfAMove = costOfAMove;
  // The team's engine has no such short cut, and will be asked for every move.
  noting.search.canWinAtOnce = {};
  noting.rules.listMoves = [&](const Position& position) {
    script.note(position, nullptr);
    return model.rules.listMoves(position);
  };
  noting.rules.play = [&](const Position& position, std::string_view move) {
    auto outcome = model.rules.play(position, move);
    if (outcome) {
      script.note(outcome->before, &outcome->move);
    }
    return outcome;
  };
  noting.search.next = [&](const Position& position, const Move& move) {
    script.note(position, &move);
    return model.next(position, move);
  };
  noting.search.prepare = [&](std::span<const Search::Query> queries) {
    for (const auto& [position, moves, isShown] : queries) {
      std::ranges::for_each(moves, [&, &at = position](auto& move) { script.note(at, &move); });
    }
  };
  return noting;
}

} // namespace

void rehearse(const Pack& pack, Diagnostics& diagnostics) {
  const Game& game = *pack.setup.game;
  const auto& model = game.search.model;
  // The pack's conditions may test facts of its own.
  if (!model || model->description.facts.size() != game.description.facts.size()) {
    return;
  }
  Script script;
  Setup setup = pack.setup;
  setup.game = std::make_shared<Game>(notingIn(script, *model, game.search.costOfAMove));
  std::vector<PlayedRule> rules;
  std::vector<PlayedLesson> puzzles;
  puzzles.reserve(pack.course.puzzles.size());
  rules.reserve(pack.course.rules.size());
  std::vector<const PlayedLesson*> lessons;
  const auto playAll = [&] {
    Diagnostics ignored;
    Prover prover = proverFor(setup);
    for (const Rule& rule : pack.course.rules) {
      std::ranges::copy(rules.emplace_back(replayRule(prover, rule, ignored)).lessons(),
                        std::back_inserter(lessons));
    }
    for (const Lesson& puzzle : pack.course.puzzles) {
      lessons.push_back(&puzzles.emplace_back(replayLesson(prover, puzzle, ignored)));
    }
    tryLaws(setup, rules, lessons);
    conformanceSamples(*setup.game, rules);
  };
  try {
    try {
      playAll();
    } catch (const Script::Full&) { // NOLINT(*-empty-catch): the rest is asked when it is needed
    }
    game.search.prepare(script.queries());
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(engineFault(failure, pack.setup, rules, lessons));
  }
}

} // namespace mangala
