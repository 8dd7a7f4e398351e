#include "check/laws/trials.h"

#include "check/laws/plain_laws.h"
#include "check/laws/shrink.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// Tests laws on moves. Each job has its own tester, and `add` merges their results.
class LawTester {
public:
  LawTester(const LawBook& book, PlainLaws& plain)
      : book_(&book), plain_(&plain), game_(book.game), breaches_(book.laws.size()) {
    for (const auto& [rule, law] : book.laws) {
      result_.trials.push_back({rule, law});
    }
  }

  void tryBoard(const Position& position) {
    allowance_ += static_cast<int>(game_->legalMoves(position).size());
    tryMoves(position, game_->movesToPlay(position), Past(*book_, position));
  }

  void tryLesson(const PlayedLesson& lesson) {
    tryAttempts(lesson.attempts, Past(*book_, lesson.position.value()));
  }

  void tryTree(const PlayedTree& tree) {
    allowance_ += allowanceForAMove(*game_) * static_cast<int>(tree.moves.size());
    std::vector<Past> pasts{Past(*book_, tree.start)};
    for (const auto& [from, outcome] : tree.moves) {
      Judge judge(*game_, pasts[from], allowance_);
      tryMove(judge, outcome);
      pasts.push_back(pasts[from].after(outcome));
    }
  }

  void tryGame(const std::vector<RandomTurn>& turns) {
    std::optional<Past> past;
    for (const auto& [position, moves, played] : turns) {
      past = past ? *past : Past(*book_, position);
      const auto outcomes = tryMoves(position, moves, *past);
      past = past->after(outcomes[played]);
    }
  }

  void add(LawTester later) {
    result_.moves += later.result_.moves;
    result_.valuesSeen.merge(later.result_.valuesSeen);
    for (std::size_t i = 0; i < result_.trials.size(); ++i) {
      LawTrial& theirs = later.result_.trials[i];
      result_.trials[i].isMet = result_.trials[i].isMet || theirs.isMet;
      result_.trials[i].witnesses.merge(theirs.witnesses);
      noteBreach(i, std::move(later.breaches_[i]));
    }
  }

  LawTrials finish() && {
    constexpr int effortOfShrinking = 4000;
    const auto broken = std::ranges::count_if(breaches_, [](auto& each) { return bool(each); });
    for (std::size_t i = 0; i < breaches_.size(); ++i) {
      if (const auto& found = breaches_[i]) {
        const int cost = costOfATriedMove(*game_, found->outcome.before) * static_cast<int>(broken);
        auto [outcome, past, rightMove] =
            simplestBreach(*book_, *book_->laws[i].law, *found, effortOfShrinking / cost);
        result_.trials[i].breach = {std::move(outcome), past.route(), std::move(rightMove)};
      }
    }
    return std::move(result_);
  }

private:
  void tryMove(Judge& judge, const Outcome& outcome) {
    ++result_.moves;
    allowance_ += allowanceForAMove(*game_);
    bool isAnyBroken = false;
    for (const std::size_t i : plain_->lawsToTest(outcome.facts)) {
      LawTrial& trial = result_.trials[i];
      if (trial.witnesses.contains(outcome.before.mover)) {
        continue;
      }
      auto [isMet, isWitness, breach] = judge.judge(*trial.law, outcome);
      trial.isMet = trial.isMet || isMet;
      if (isWitness) {
        trial.witnesses.insert(outcome.before.mover);
      }
      isAnyBroken = isAnyBroken || breach.has_value();
      noteBreach(i, std::move(breach));
    }
    if (!isAnyBroken) {
      plain_->noteKept(outcome.facts);
    }
    for (std::size_t i = 0; game_->isExternal() && i < game_->facts().size(); ++i) {
      if (const auto& [name, value] = outcome.facts[i]; !std::holds_alternative<int>(value)) {
        result_.valuesSeen.insert({name, value});
      }
    }
  }

  std::vector<Outcome> tryMoves(const Position& position, const std::vector<Move>& moves,
                                const Past& past) {
    Judge judge(*game_, past, allowance_);
    std::vector<Outcome> outcomes;
    for (const Move& move : moves) {
      tryMove(judge, outcomes.emplace_back(game_->play(position, move)));
    }
    return outcomes;
  }

  void tryAttempts(const std::vector<Attempt>& attempts, const Past& past) {
    Judge judge(*game_, past, allowance_);
    for (const Attempt& attempt : attempts) {
      tryMove(judge, attempt.outcome);
      Past later = past.after(attempt.outcome);
      for (const Outcome& reply : attempt.replies) {
        Judge ofReply(*game_, later, allowance_);
        tryMove(ofReply, reply);
        later = later.after(reply);
      }
      tryAttempts(attempt.next, later);
    }
  }

  /// Keeps the breach with the fewest pieces. In a tie, the earlier breach stays.
  void noteBreach(std::size_t law, std::optional<Breach> breach) {
    auto& best = breaches_[law];
    if (breach && (!best || clutterOf(*game_, breach->outcome.before) <
                                clutterOf(*game_, best->outcome.before))) {
      best = std::move(breach);
    }
  }

  const LawBook* book_;
  PlainLaws* plain_;
  const Game* game_;
  LawTrials result_;
  std::vector<std::optional<Breach>> breaches_;
  /// How many more moves `Judge` may play to compare a move with its alternatives.
  int allowance_ = 0;
};

using Trial = std::function<void(LawTester&)>;

/// The trials that need no random numbers.
std::vector<Trial> fixedTrials(const Game& game, const std::vector<PackBoard>& boards,
                               const std::vector<PlayedTree>& recorded) {
  std::vector<Trial> trials;
  for (const PackBoard& board : boards) {
    trials.emplace_back([&](LawTester& tester) {
      board.lesson != nullptr ? tester.tryLesson(*board.lesson) : tester.tryBoard(*board.position);
    });
  }
  std::vector<Position> others = game.edgeCases();
  others.insert(others.begin(), game.start());
  for (const Position& position : others) {
    if (!game.checkMaterial(position)) {
      trials.emplace_back([position](LawTester& tester) { tester.tryBoard(position); });
    }
  }
  for (const PlayedTree& tree : recorded) {
    trials.emplace_back([&](LawTester& tester) { tester.tryTree(tree); });
  }
  return trials;
}

} // namespace

bool triesLaws(const Setup& setup, const Course& course) {
  return (setup.external && !setup.external->factSpans.empty()) ||
         std::ranges::any_of(course.rules, [](auto& rule) { return !rule.laws.empty(); });
}

RandomGames gamesForLaws(const Setup& setup, std::vector<Position> boards) {
  const Game& game = *setup.game;
  // An external engine has no edge cases, so start its random games from the pack's boards.
  return {game, game.isDeclaredByPack() ? std::move(boards) : game.edgeCases(),
          setup.lawMoves.value_or(defaultLawMoves)};
}

LawTrials tryLaws(const Setup& setup, const Course& course, const std::vector<PackBoard>& boards,
                  const std::vector<PlayedTree>& recorded) {
  const Game& game = *setup.game;
  if (!triesLaws(setup, course)) {
    return {};
  }
  const LawBook book(game, course);
  const std::vector<Trial> fixed = fixedTrials(game, boards, recorded);
  std::vector<Position> starts;
  for (std::size_t i = 0; game.isDeclaredByPack() && i < boards.size(); ++i) {
    starts.push_back(*boards[i].position);
  }
  RandomGames games = gamesForLaws(setup, std::move(starts));

  PlainLaws plain(book);
  LawTester all(book, plain);
  const auto jobFor = [&](Trial trial) -> Workers::Job {
    return [&, trial = std::move(trial)](int /*thread*/) {
      auto part = std::make_shared<LawTester>(book, plain);
      trial(*part);
      return [&, part] {
        all.add(std::move(*part));
        return true;
      };
    };
  };
  const ProgressScope shown(setup.workers.steps, "trying laws");
  std::span<const Trial> left = fixed;
  setup.workers.inOrder([&]() -> Workers::Job {
    if (!left.empty()) {
      const auto run = left.first(std::min(left.size(), 1 + fixed.size() / 256));
      left = left.subspan(run.size());
      return jobFor([run](LawTester& tester) {
        std::ranges::for_each(run, [&](const Trial& trial) { trial(tester); });
      });
    }
    if (games.movesLeft() <= 0) {
      return {};
    }
    shown.show(fmt::format("trying laws: {} moves to go", games.movesLeft()));
    return jobFor([turns = games.nextGame()](LawTester& tester) { tester.tryGame(turns); });
  });
  return std::move(all).finish();
}

} // namespace mangala
