#include "base/table.h"
#include "cli/command.h"
#include "cli/disk/packs.h"
#include "engine/description.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

Json gameJson(const Setup& setup) {
  const Game& game = *setup.game;
  Json json{{"id", setup.id}, {"engine", setup.engine->name}};
  for (const auto& language : setup.languages) {
    json["languages"].push_back(language.value);
  }
  json.update({{"options", valuesJson(setup.options)},
               {"optionTypes", setup.engine->options},
               {"facts", game.facts()},
               {"constants", valuesJson(game.description().constants)},
               {"explanations", namesOf(game.description().explanations)},
               {"hints", namesOf(game.description().hints)},
               {"start", game.writeBoard(game.start())},
               {"layout", layoutJson(game.layout())},
               {"players", game.players()},
               {"chance", game.hasChance()},
               {"secrets", game.hasSecrets()}});
  return json;
}

std::string valuesText(const Field& field) {
  if (field.kind == Field::Kind::choice) {
    return fmt::format("{}", fmt::join(field.choices, "|"));
  }
  if (field.kind == Field::Kind::file) {
    return "a file";
  }
  return field.kind == Field::Kind::flag ? "true|false"
                                         : fmt::format("{}–{}", field.least, field.most);
}

/// Describes one engine: a table of its games' options, and then its facts.
std::string engineText(const std::vector<Setup>& games, Palette palette) {
  const Engine& engine = *games.front().engine;
  Names ids;
  std::vector<Names> options{{"option"}};
  for (const auto& field : engine.options) {
    options.push_back({std::string(field.name)});
  }
  for (const auto& game : games) {
    ids.push_back(game.id);
    options.front().push_back(game.id);
    for (std::size_t i = 0; i < game.options.size(); ++i) {
      options[i + 1].push_back(valueText(game.options[i].value));
    }
  }
  options.front().emplace_back("values");
  for (std::size_t i = 0; i < engine.options.size(); ++i) {
    options[i + 1].push_back(valuesText(engine.options[i]));
  }
  std::vector<Names> facts{{"fact", "values", "meaning"}};
  for (const auto& fact : games.front().game->facts()) {
    facts.push_back({std::string(fact.name), valuesText(fact),
                     fmt::format("{}{}", fact.meaning, fact.textOnly ? " (texts only)" : "")});
  }
  return fmt::format("{} (engine: {})\n\n{}{}", palette.paint(Ink::bold, join(ids)), engine.name,
                     engine.options.empty() ? "" : table(options) + "\n", table(facts));
}

Exit runGames(const Invocation& invocation) {
  Json json = Json::array();
  std::map<std::string_view, std::vector<Setup>> byEngine;
  for (const auto& name : builtInPackNames()) {
    Diagnostics ignored;
    const Setup setup = loadSetup(builtInPack(name), ignored);
    json.push_back(gameJson(setup));
    byEngine[setup.engine->name].push_back(setup);
  }
  Names sections;
  for (const auto& [engine, games] : byEngine) {
    sections.push_back(engineText(games, paletteFor(stdout)));
  }
  std::vector<Names> proved;
  for (const auto& fact : provedFields()) {
    proved.push_back({std::string(fact.name), valuesText(fact), std::string(fact.meaning)});
  }
  sections.push_back("Proved by search, in the tasks of any game for two without chance\n\n" +
                     table(proved));
  std::cout << (invocation.has("--json") ? prettyJson(json) + "\n" : join(sections, "\n"));
  return Exit::ok;
}

} // namespace

Command gamesCommand() {
  return {"games",
          "List the built-in games with their options and facts",
          {{"--json", Parameter::Kind::flag, "Print JSON, with each game's layout"}},
          {"games", "games --json"},
          runGames};
}

} // namespace mangala
