#include "base/result.h"
#include "base/system/system.h"
#include "cli/command.h"
#include "cli/progress.h"

#include <CLI/CLI.hpp>
#include <iostream>

namespace mangala {
namespace {

std::string examplesText(const Names& examples) {
  return "Examples:\n  mangala " + join(examples, "\n  mangala ");
}

void declare(CLI::App& app, const Command& command) {
  CLI::App* sub = app.add_subcommand(command.name, command.summary);
  sub->footer(examplesText(command.examples));
  for (const auto& parameter : command.parameters) {
    if (parameter.arity == Arity::flag) {
      sub->add_flag(parameter.name, parameter.help)->disable_flag_override();
      continue;
    }
    CLI::Option* option = sub->add_option(parameter.name, parameter.help);
    option->type_name(parameter.valueName)->required(parameter.arity == Arity::required);
    if (parameter.name.starts_with('-')) {
      option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }
    if (parameter.arity == Arity::repeated) {
      option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
      // Only a positional takes several words. An option that did so would swallow the positionals
      // after it.
      if (!parameter.name.starts_with('-')) {
        option->expected(1, -1)->allow_extra_args();
      }
    }
  }
}

/// Reports unknown options and surplus arguments. CLI11's message only says "not expected", and
/// suggests nothing.
void refuseExtras(const CLI::App& sub, const Command& command) {
  Names flags = namesOf(command.parameters);
  std::erase_if(flags, [](auto& name) { return !name.starts_with('-'); });
  for (const auto& word : sub.remaining()) {
    if (word == "--") {
      continue;
    }
    if (word.starts_with('-')) {
      throw Refusal(Failure{quote(command.name) + " has no option " + quote(word),
                            suggest(word.substr(0, word.find('=')), flags, "options")});
    }
    const bool takesBoard = findNamed(command.parameters, "board") != nullptr;
    throw Refusal(Failure{quote(word) + " is one argument too many",
                          takesBoard ? "a board with spaces needs quotes"
                                     : "see `mangala " + command.name + " --help`"});
  }
}

bool isRest(const Parameter& parameter) {
  return parameter.arity == Arity::rest || parameter.arity == Arity::optionalRest;
}

Invocation invocationOf(const CLI::App& sub, const Command& command, const Names& rest) {
  std::map<std::string, Names> values;
  for (const auto& parameter : command.parameters) {
    const CLI::Option* option = sub.get_option(parameter.name);
    if (isRest(parameter)) {
      if ((rest.empty() && parameter.arity == Arity::rest) || option->count() > 0) {
        const auto example = std::ranges::find_if(
            command.examples, [](auto& each) { return each.find(" -- ") != std::string::npos; });
        throw Refusal(Failure{"the " + parameter.name + " goes after `--`",
                              "for example: mangala " + *example});
      }
      if (!rest.empty()) {
        values[parameter.name] = rest;
      }
    } else if (option->count() > 0) {
      values[parameter.name] = option->results();
    }
  }
  return Invocation(std::move(values));
}

/// CLI11 splits `[a,b]` into a list of words, but a board is often written that way. A trailing
/// space prevents the split.
Names shieldBrackets(Names words) {
  for (auto& word : words) {
    word += word.starts_with('[') && word.ends_with(']') ? " " : "";
  }
  return words;
}

Exit run(const Names& words) {
  CLI::App app("Replays a board game's tutorial through its rules, and generates its site, screens "
               "and data.",
               "mangala");
  app.set_version_flag("--version", "mangala " MANGALA_VERSION);
  app.allow_extras()->require_subcommand(0, 1);
  Names examples;
  for (const auto& command : commands()) {
    declare(app, command);
    examples.push_back(command.examples.front());
  }
  app.footer(examplesText(examples) + "\n\nExit codes: 0 fine; 1 the content is wrong; 2 bad "
                                      "usage, or a file that\ncannot be read or written.");
  if (words.empty()) {
    std::cerr << app.help();
    return Exit::refused;
  }
  const Command* command = findNamed(commands(), words.front());
  const bool takesRest = command != nullptr && std::ranges::any_of(command->parameters, isRest);
  const auto dashes = takesRest ? std::ranges::find(words, "--") : words.end();
  const Names rest(dashes == words.end() ? dashes : dashes + 1, words.end());
  try {
    const Names shielded = shieldBrackets({words.begin(), dashes});
    app.parse(Names(shielded.rbegin(), shielded.rend()));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::ok;
  } catch (const CLI::ParseError& error) {
    if (command != nullptr) {
      refuseExtras(*app.get_subcommand(command->name), *command);
      throw Refusal(Failure{error.what(), "see `mangala " + command->name + " --help`"});
    }
  }
  if (command == nullptr) {
    throw Refusal(Failure{"there is no command " + quote(words.front()),
                          suggest(words.front(), namesOf(commands()), "commands")});
  }
  const CLI::App& sub = *app.get_subcommand(command->name);
  const Invocation invocation = invocationOf(sub, *command, rest);
  refuseExtras(sub, *command);
  refuseExtras(app, *command);
  const auto steps = stepsOfThisRun();
  const Exit exit = command->run(invocation);
  showProfile(invocation);
  return exit;
}

} // namespace
} // namespace mangala

int main(int argc, char** argv) {
  return static_cast<int>(mangala::reportingRefusals([&] {
    mangala::startSystem();
    return mangala::run({argv + 1, argv + argc});
  }));
}
