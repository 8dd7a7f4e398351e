#include "check/checks.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

bool isInForce(const Setup& setup, const std::string& name) {
  const NamedValue* option = findNamed(setup.options, name);
  // An option that names a file, such as a word list, needs no rule. A change to the file shows in
  // the boards that it affects.
  if (setup.namesFile(name)) {
    return false;
  }
  return option == nullptr || (option->value != Value(false) && option->value != Value(never));
}

bool isPlayable(const PlayedRule& rule) {
  return std::ranges::all_of(rule.examples,
                             [](auto& example) {
                               const auto& shows = example.source->shows;
                               return example.outcome &&
                                      (!shows ||
                                       holds(shows->value->condition.value_or(Condition()),
                                             example.outcome->facts));
                             }) &&
         (!rule.lesson || rule.lesson->position);
}

void checkShown(const Setup& setup, const PlayedRule& rule, const Located<std::string>& taught,
                Diagnostics& diagnostics) {
  const Field* option = findNamed(setup.engine->options, taught.value);
  if (option == nullptr || !isPlayable(rule)) {
    return;
  }
  const Names values = namesOf(unnoticedChanges(setup, rule, *option), valueText);
  if (!values.empty()) {
    diagnostics.push_back(
        {codes::unshownOption, taught.span,
         fmt::format("changing `{}` to {} alters no example or lesson of the rule {}", option->name,
                     join(values, " or "), quote(rule.source->id)),
         fmt::format("add an example whose outcome differs under `--set {}={}`{}", option->name,
                     values.front(),
                     setup.isDeclaredByPack() ? ", unless the engine ignores it" : "")});
  }
}

} // namespace

void checkOptions(const Tutorial& tutorial, Diagnostics& diagnostics) {
  const Setup& setup = tutorial.pack->setup;
  if (!setup.game || !tutorial.pack->areRulesValid) {
    return;
  }
  std::set<std::string> taught;
  for (const auto& rule : tutorial.rules) {
    for (const auto& option : rule.source->teaches) {
      taught.insert(option.value);
      checkShown(setup, rule, option, diagnostics);
    }
  }
  for (const auto& [name, span] : setup.spans) {
    if (isInForce(setup, name) && !taught.contains(name)) {
      diagnostics.push_back(
          {codes::untaughtOption, span, fmt::format("no rule teaches `{}`", name),
           fmt::format("describe it in a rule's texts, and add `teaches: [{}]` to that rule",
                       name)});
    }
  }
}

} // namespace mangala
