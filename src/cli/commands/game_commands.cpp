#include "cli/chosen_game.h"
#include "games/registry.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

Exit runGameCommand(const GameCommand& command, const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation);
  if (findNamed(chosen.setup.engine->extras.commands, command.name) == nullptr) {
    throw Refusal(command.whyUnavailable);
  }
  const Names arguments =
      namesOf(command.arguments, [&](const auto& each) { return invocation.text(each.name); });
  const auto [json, text] =
      command.run(chosen.setup.options, choosePosition(invocation, chosen.game()), arguments)
          .orRefuse();
  std::cout << (invocation.has("--json") ? compactJson(json) : text) << "\n";
  return Exit::ok;
}

} // namespace

std::vector<Command> gameCommands() {
  std::vector<Command> all;
  for (const Engine& engine : engines()) {
    for (const GameCommand& command : engine.extras.commands) {
      std::vector<Parameter> parameters{boardParameter()};
      for (const auto& [name, help] : command.arguments) {
        parameters.push_back({name, Kind::required, help});
      }
      parameters.push_back({"--json", Kind::flag, "Print JSON"});
      all.push_back({command.name,
                     command.summary,
                     withGameParameters(parameters),
                     {command.example},
                     std::bind_front(runGameCommand, command)});
    }
  }
  return all;
}

} // namespace mangala
