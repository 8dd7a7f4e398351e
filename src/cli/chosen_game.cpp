#include "cli/chosen_game.h"

#include "base/report/report.h"
#include "check/tutorial/screen_words.h"
#include "check/tutorial/seat_names.h"
#include "check/tutorial/text_slots.h"
#include "cli/translation_commands.h"
#include "engine/reading.h"
#include "games/registry.h"
#include "pack/yaml/limits.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

void show(const Diagnostics& diagnostics) {
  for (const auto& diagnostic : inReadingOrder(diagnostics)) {
    std::cerr << renderDiagnostic(diagnostic, paletteFor(stderr));
  }
}

Values withSetting(const Setup& setup, const std::string& setting) {
  const auto equals = setting.find('=');
  if (equals == std::string::npos) {
    throw Refusal("--set takes option=value, not " + quote(setting));
  }
  const auto name = trim(std::string_view(setting).substr(0, equals));
  const Field* field = findNamed(setup.engine->options, name);
  if (field == nullptr) {
    throw Refusal(Failure{"there is no option " + quote(name),
                          suggest(name, namesOf(setup.engine->options), "options")});
  }
  if (setup.isDeclaredByPack() && field->choices.size() == 1) {
    throw Refusal(Failure{"no other value of " + quote(name) + " is known",
                          "list its choices under `optionTypes` in game.yaml"});
  }
  std::string typed(trim(std::string_view(setting).substr(equals + 1)));
  if (field->kind == Field::Kind::file && !typed.empty()) {
    typed = std::filesystem::absolute(fromSystemPath(typed)).string();
  }
  return withValue(setup.options, name, parseValue(*field, typed).orRefuse());
}

void addTexts(const Catalog& catalog, const Setup& setup,
              std::map<std::string, std::string>& patterns) {
  const Numbers numbers(catalog.language);
  const Arguments constants = packConstants(setup);
  for (const auto& [key, text] : catalog.texts) {
    const auto message = parseMessage(text.pattern.value_or(""));
    if (!message) {
      show({diagnose(codes::badMessage, text.value, message.failure())});
    } else if (!message->empty() && !patterns.contains(key)) {
      patterns[key] = patternOf(fill(*message, constants, numbers));
    }
  }
}

Parameter gameDefaultingTo(std::string_view fallback) {
  return {"--game", Arity::optional,
          fmt::format("A built-in game or a pack's folder (default: {})", fallback), "NAME|FOLDER",
          builtInPackNames()};
}

std::vector<Parameter> withChoiceOf(Parameter game, std::vector<Parameter> parameters) {
  parameters.push_back(std::move(game));
  parameters.push_back({"--set", Arity::repeated, "Change an option of the game", "OPTION=VALUE"});
  parameters.push_back(runEngineParameter());
  return parameters;
}

} // namespace

Parameter gameParameter() {
  return gameDefaultingTo(defaultPack);
}

std::vector<Parameter> withGameParameters(std::vector<Parameter> parameters) {
  return withChoiceOf(gameParameter(), std::move(parameters));
}

std::vector<Parameter> withPackParameters(std::vector<Parameter> parameters) {
  const std::string fallback = fmt::format("the pack in this folder, or else {}", defaultPack);
  return withChoiceOf(gameDefaultingTo(fallback), std::move(parameters));
}

Parameter boardParameter() {
  return {"board", Arity::required, "`start`, or a board as the pack writes it", "", {"start"}};
}

Parameter playerParameter() {
  return {"--player", Arity::optional, "Who moves, where the board does not tell (default: 1)",
          "N"};
}

Parameter languageParameter() {
  return {"--lang", Arity::optional, "A language of the pack (default: its first)", "CODE"};
}

PackFiles choosePack(const Invocation& invocation, const std::optional<Path>& fallback) {
  if (invocation.has("--game") || fallback) {
    return openPack(invocation, invocation.text("--game", fallback.value_or("").string()));
  }
  return withRunOptions(invocation, builtInPack(std::string(defaultPack)));
}

ChosenGame chooseGame(const Invocation& invocation, const std::optional<Path>& fallback) {
  PackFiles files = choosePack(invocation, fallback);
  Diagnostics diagnostics;
  Setup setup = loadSetup(files, diagnostics);
  if (countOf(diagnostics, Severity::error) > 0) {
    show(diagnostics);
    throw Refusal("the rules in " + quote(files.root) + " cannot be read");
  }
  const Values written = setup.options;
  for (const auto& setting : invocation.all("--set")) {
    setup.options = withSetting(setup, setting);
  }
  setup.game = setup.engine->create(setup.options).orRefuse();
  // Print notes only for a file that `--set` named. `check` reports the notes on the pack's files.
  for (const auto& [text, option] : setup.game->description().fileNotes) {
    if (valueOf(written, option) != valueOf(setup.options, option)) {
      std::cerr << "note: " << printableLines(text.message + "\n" + text.help);
    }
  }
  return {std::move(files), std::move(setup)};
}

Json chooseLook(const ChosenGame& chosen) {
  Diagnostics diagnostics;
  Json look = loadLook(chosen.files, chosen.setup, diagnostics);
  if (countOf(diagnostics, Severity::error) > 0) {
    show(diagnostics);
    throw Refusal("the look of " + quote(chosen.files.root) + " cannot be read");
  }
  return look;
}

Position choosePosition(const Invocation& invocation, const Game& game) {
  return parsePosition(game, invocation.text("board"),
                       invocation.number("--player", 1, limits::players))
      .orRefuse();
}

std::size_t chooseLanguage(const Invocation& invocation, const std::vector<Catalog>& catalogs) {
  if (!invocation.has("--lang")) {
    return 0;
  }
  const Names languages = namesOf(catalogs, &Catalog::language);
  const auto wanted = parseLanguage(invocation.text("--lang"));
  // Prefer the exact tag, then the same language in the same script, and then the same language in
  // any script.
  const auto nearness = [&](const std::string& tag) {
    const bool isKin = wanted && standardLanguage(tag) == standardLanguage(*wanted);
    return isKin ? 1 + (scriptOf(tag) == scriptOf(*wanted) ? 1 : 0) + (tag == *wanted ? 1 : 0) : 0;
  };
  const auto nearest = std::ranges::max_element(languages, {}, nearness);
  if (nearest != languages.end() && nearness(*nearest) > 0) {
    return nearest - languages.begin();
  }
  throw noTextsIn(invocation.text("--lang"), catalogs);
}

Translator chooseTranslator(const Invocation& invocation, const ChosenGame& chosen) {
  Diagnostics problems;
  const auto catalogs = loadCatalogs(chosen.files, chosen.setup, problems);
  show(problems);
  const Catalog& written = catalogs.at(chooseLanguage(invocation, catalogs));
  const std::string& language = written.language;
  std::map<std::string, std::string> patterns;
  addTexts(written, chosen.setup, patterns);
  const auto& external = chosen.setup.external;
  for (const PackFiles& files :
       builtInPacksOf(external ? std::string_view(external->drawnLike)
                               : std::string_view(chosen.setup.engine->name))) {
    Diagnostics ignored;
    const Setup setup = loadSetup(files, ignored);
    for (const auto& catalog : loadCatalogs(files, setup, ignored)) {
      if (catalog.language == baseLanguage(language)) {
        addTexts(catalog, chosen.setup, patterns);
      }
    }
  }
  if (written.isUnfinished) {
    addTexts(catalogs.front(), chosen.setup, patterns);
  }
  for (const ScreenWord& word : screenWords()) {
    patterns.emplace(word.key, word.in(language).value_or(word.english));
  }
  for (const auto& [key, message] : wordsWithSeatNames({language, patterns})) {
    patterns[key] = patternOf(message);
  }
  return {language, std::move(patterns)};
}

} // namespace mangala
