#include "check/checks.h"
#include "engine/reading.h"

#include <fmt/format.h>

namespace mangala {
namespace {

std::string replayCommand(const Tutorial& tutorial, const Outcome& outcome) {
  const Description& description = tutorial.game().description();
  const std::string board = boardText(tutorial.game(), outcome.before);
  return fmt::format(
      "mangala outcome {} {}{} --game {}{}",
      shellWord(description.hasNotation ? replaceAll(board, ", ", ",") : board),
      shellWord(outcome.move),
      tutorial.game().isDeclaredByPack() ? fmt::format(" --player {}", outcome.before.mover) : "",
      shellWord(tutorial.pack->root), tutorial.pack->setup.external ? " --run-engine" : "");
}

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

Diagnostic falseLaw(const Tutorial& tutorial, const LawTrial& trial) {
  const Game& game = tutorial.game();
  const Law& law = *trial.law;
  const Outcome& outcome = trial.breach.value();
  const std::string summary = game.summarise(outcome);
  return {codes::falseLaw, law.span,
          fmt::format("a law of the rule {} is broken by a move with {{{}}}", quote(trial.rule->id),
                      testedFactsText(allOf({law.when, law.then}), outcome.facts)),
          fmt::format("correct the rule's sentence and its law, or else {}\n"
                      "player {} plays {}:\n{}{}:\n{}{}to see it again, run: {}",
                      tutorial.pack->setup.external ? "the engine" : "the game's options",
                      outcome.before.mover, game.nameMove(outcome.move),
                      game.draw(outcome.before, &outcome, {}),
                      summary.starts_with('[') && tutorial.pack->setup.external ? "afterwards"
                                                                                : "it " + summary,
                      game.draw(outcome.after, &outcome, {}), builtInResult(game, outcome),
                      replayCommand(tutorial, outcome))};
}

} // namespace

void checkLaws(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto& trial : tutorial.laws.trials) {
    if (trial.breach) {
      diagnostics.push_back(falseLaw(tutorial, trial));
    } else if (trial.isMet && !canBeBroken(*trial.law, tutorial.game().facts())) {
      diagnostics.push_back({codes::idleLaw, trial.law->span,
                             "this law holds whatever a move's facts are, so it tests nothing",
                             "state what the rule's sentence promises"});
    } else if (!trial.isMet) {
      diagnostics.push_back(
          {codes::idleLaw, trial.law->span,
           fmt::format("this law was never tested: in none of {} is it so that {}",
                       counted(tutorial.laws.moves, "move"), conditionText(trial.law->when)),
           "if that can happen, add an example of it; if not, the rule describes another game"});
    }
  }
}

void checkRuleEvidence(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto& rule : tutorial.pack->course.rules) {
    const bool asksSomething =
        rule.lesson && rule.lesson->task && rule.lesson->task->value->condition != Condition();
    for (const auto& example : rule.examples) {
      // `shows: anyMove` proves nothing if the rule's lesson asks for something in particular.
      const bool showsAnything =
          asksSomething && example.shows && example.shows->value->condition == Condition();
      if ((example.unproved || showsAnything) && tutorial.pack->areRulesValid) {
        diagnostics.push_back(
            {codes::unprovedExample, showsAnything ? example.shows->span : *example.unproved,
             fmt::format("nothing proves that this example shows the rule {}", quote(rule.id)),
             "give it `shows`, with a task or a condition that not every move meets"});
      }
    }
    for (const auto& example : rule.forbidden) {
      if (example.unproved && tutorial.pack->areRulesValid) {
        diagnostics.push_back(
            {codes::unprovedExample, *example.unproved,
             fmt::format("nothing proves that it is the rule {} that forbids this move",
                         quote(rule.id)),
             "give it a `ban`, since the game has several"});
      }
    }
    if (rule.teaches.empty() && rule.examples.empty() && rule.forbidden.empty() && !rule.lesson &&
        rule.laws.empty() && tutorial.pack->areRulesValid) {
      diagnostics.push_back(
          {codes::ungroundedRule, rule.span,
           fmt::format("the rule {} rests on nothing, so its texts can never go stale",
                       quote(rule.id)),
           "add the `laws` that its sentences state, the options that it `teaches`, or "
           "`examples`"});
    }
  }
}

} // namespace mangala
