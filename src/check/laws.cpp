#include "check/checks.h"
#include "check/replay_command.h"
#include "engine/reading.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala {
namespace {

/// For an external engine with `like`, shows both boards if the built-in game would leave a
/// different one.
std::string builtInResult(const Game& game, const Outcome& outcome) {
  const Game* model = game.model();
  const auto ours = model != nullptr ? model->tryMove(outcome.before, outcome.move) : Failure();
  if (!ours || ours->after.state == outcome.after.state) {
    return "";
  }
  return fmt::format("the engine gave {}\nthe options say {}\n", boardText(game, outcome.after),
                     boardText(game, ours->after));
}

/// Says how the position is reached, if the law is about the past or if a board of the pack leads
/// there, since that board may be the mistake.
std::string whereItBreaks(const Tutorial& tutorial, const Law& law, const Route& route) {
  const bool isStart = route.start == tutorial.game().start();
  const auto found = std::ranges::find_if(
      tutorial.boards, [&](auto& each) { return *each.position == route.start; });
  const PackBoard* board = found != tutorial.boards.end() && !isStart ? &*found : nullptr;
  return law.recollections.empty() && board == nullptr
             ? ""
             : routeText(tutorial.game(), isStart, board, route.moves) + "\n";
}

Diagnostic brokenLaw(const Tutorial& tutorial, const LawTrial& trial) {
  const Game& game = tutorial.game();
  const Law& law = *trial.law;
  const auto& [outcome, route, rightMove] = trial.breach.value();
  const std::string summary = game.summarise(outcome);
  const std::string instead = rightMove.empty()
                                  ? ""
                                  : fmt::format(", though {} is legal, for which {}",
                                                game.nameMove(rightMove), conditionText(law.then));
  return {codes::falseLaw, law.span,
          fmt::format("a law of the rule {} is broken by a move with {{{}}}", quote(trial.rule->id),
                      testedFactsText(allOf({law.when, law.then}), outcome.facts)),
          fmt::format("correct the rule's sentence and its law, or else {}\n"
                      "{}player {} plays {}{}:\n{}{}:\n{}{}to see it again, run: {}",
                      tutorial.pack->setup.external ? "the engine" : "the game's options",
                      whereItBreaks(tutorial, law, route), outcome.before.mover,
                      game.nameMove(outcome.move), instead, game.draw(outcome.before, &outcome, {}),
                      summary.starts_with('[') && tutorial.pack->setup.external ? "afterwards"
                                                                                : "it " + summary,
                      game.draw(outcome.after, &outcome, {}), builtInResult(game, outcome),
                      replayCommand(*tutorial.pack, game, outcome))};
}

std::vector<Player> playersWithoutWitness(const Game& game, const LawTrial& trial) {
  std::vector<Player> players;
  for (Player player = 1; trial.law->needsWitness() && player <= game.players(); ++player) {
    if (!trial.witnesses.contains(player)) {
      players.push_back(player);
    }
  }
  return players;
}

Diagnostic unwitnessedLaw(const Tutorial& tutorial, const LawTrial& trial) {
  const Law& law = *trial.law;
  const auto players = playersWithoutWitness(tutorial.game(), trial);
  const std::string who = trial.witnesses.empty() ? "no player was"
                          : players.size() == 1
                              ? fmt::format("player {} was never", players.front())
                              : fmt::format("players {} were never", fmt::join(players, ", "));
  const bool isSearched = tutorial.recorded.state == RecordedPlay::State::current;
  const std::string move = "a move for which " + conditionText(law.whenAnd(law.then));
  return {codes::falseLaw, law.span,
          fmt::format("a law of the rule {} does not hold: {} seen to have {}",
                      quote(trial.rule->id), who,
                      law.kind == Law::Kind::optional
                          ? "a choice between " + move + ", and another kind of move"
                          : move),
          fmt::format("{} were tried; correct the rule's sentence and its law, or else {}\n"
                      "if such a move is only rare, {}",
                      counted(tutorial.laws.moves, "move"),
                      tutorial.pack->setup.external ? "the engine" : "the game's options",
                      isSearched ? "add an example or an exercise in which that player has it"
                                 : "search for it with: " + acceptCommandFor(*tutorial.pack))};
}

/// A change of rule or a damaged file cuts the recorded games short, so a move that they no longer
/// reach says nothing about the other rules.
bool lacksRecordedGames(const Tutorial& tutorial, const Rule* rule) {
  const auto& changes = tutorial.recorded.changes;
  if (tutorial.recorded.state == RecordedPlay::State::damaged) {
    return true;
  }
  return !changes.empty() && std::ranges::none_of(changes, [&](const RuleChange& change) {
    return change.isAbout(rule);
  });
}

/// Whether some part of the condition forbids this value of the fact. `wanted` is false inside a
/// negation.
bool rulesOut(const Condition& condition, bool wanted, std::string_view fact, const Value& value) {
  if (condition.fact == fact) {
    return std::holds_alternative<bool>(value) ? (condition.value == value) != wanted
                                               : condition.value == value && !wanted;
  }
  return std::ranges::any_of(condition.parts, [&](const Condition& part) {
    return rulesOut(part, wanted != (condition.kind == Condition::Kind::negation), fact, value);
  });
}

} // namespace

void checkLaws(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto& trial : tutorial.laws.trials) {
    const Law& law = *trial.law;
    if (trial.breach) {
      diagnostics.push_back(brokenLaw(tutorial, trial));
    } else if (trial.isMet && !canBeBroken(law, tutorial.game().facts()) &&
               law.kind != Law::Kind::optional) {
      diagnostics.push_back({codes::idleLaw, law.span,
                             "this law holds whatever a move's facts are, so it tests nothing",
                             "state what the rule's sentence promises"});
    } else if (lacksRecordedGames(tutorial, trial.rule)) {
      continue;
    } else if (!playersWithoutWitness(tutorial.game(), trial).empty()) {
      diagnostics.push_back(unwitnessedLaw(tutorial, trial));
    } else if (!trial.isMet) {
      const bool isCompulsory = law.kind == Law::Kind::compulsory;
      const Condition tested = isCompulsory ? law.whenAnd(law.then) : law.when;
      diagnostics.push_back(
          {codes::idleLaw, law.span,
           fmt::format("this law was never tested: among {}, there was none for which {}",
                       counted(tutorial.laws.moves, "move"), conditionText(tested)),
           "if that can happen, add an example of it; if not, correct the law or remove it"});
    }
  }
}

bool isUnwitnessedLaw(const Tutorial& tutorial, const Diagnostic& error) {
  return error.code.name == codes::falseLaw.name &&
         std::ranges::any_of(tutorial.laws.trials, [&](const LawTrial& trial) {
           return trial.law->needsWitness() && trial.law->span.contains(error.span);
         });
}

void checkUnseenValues(const Tutorial& tutorial, Diagnostics& diagnostics) {
  const Setup& setup = tutorial.pack->setup;
  if (!setup.external || tutorial.laws.moves == 0 || !tutorial.pack->areRulesValid ||
      !tutorial.recorded.changes.empty()) {
    return;
  }
  for (const auto& [name, span] : setup.external->factSpans) {
    const Field* fact = findNamed(tutorial.game().facts(), name);
    if (fact == nullptr || fact->kind == Field::Kind::number) {
      continue;
    }
    auto unseen =
        alternativesTo(*fact, fact->kind == Field::Kind::flag ? Value(false) : Value(none));
    std::erase_if(unseen, [&](const Value& value) {
      return tutorial.laws.valuesSeen.contains({fact->name, value}) ||
             std::ranges::any_of(tutorial.laws.trials, [&](const LawTrial& trial) {
               return trial.law->kind == Law::Kind::everyMove &&
                      rulesOut(trial.law->then, true, fact->name, value);
             });
    });
    if (!unseen.empty()) {
      diagnostics.push_back(
          {codes::unseenValue, span,
           fmt::format("in none of {} is `{}` {}", counted(tutorial.laws.moves, "move"), name,
                       join(namesOf(unseen, valueText), " or ")),
           "if that should happen, the engine may have a bug; if it is only rare, add an example "
           "of it\n"
           "if it cannot happen, remove the value, or forbid it with a `never` law"});
    }
  }
}

} // namespace mangala
