#include "check/checks.h"

#include <fmt/format.h>

namespace mangala {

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
