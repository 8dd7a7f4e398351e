#include "output/client_data.h"
#include "output/script.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

std::string unionType(std::string_view name, const Names& members) {
  std::string text = fmt::format("export type {} ={}", name, members.empty() ? " never" : "");
  for (const auto& member : members) {
    text += "\n  | " + scriptLiteral(member);
  }
  return text + ";\n\n";
}

/// The TypeScript type of each placeholder that is left in this key's text in any language.
std::map<std::string, std::string> argumentTypes(const OutputInput& input, const std::string& key) {
  const auto slot = input.tutorial.slots.find(key);
  std::map<std::string, std::string> types;
  for (const auto& texts : input.texts) {
    for (const Part* part : allParts(texts.messages.at(key))) {
      const Placeholder* known = slot != input.tutorial.slots.end()
                                     ? findNamed(slot->second.runtime, part->text)
                                     : nullptr;
      if (part->counts() || part->kind == Part::Kind::number ||
          (isPlaceholder(*part) && known != nullptr && known->isNumber)) {
        types[part->text] = "number";
      } else if (isPlaceholder(*part)) {
        types.emplace(part->text, "string | number | boolean");
      }
    }
  }
  return types;
}

std::string textTypes(const OutputInput& input) {
  Names keys;
  std::string members;
  for (const auto& [key, message] : input.texts.front().messages) {
    keys.push_back(key);
    Names arguments;
    for (const auto& [name, type] : argumentTypes(input, key)) {
      arguments.push_back(scriptLiteral(name) + ": " + type);
    }
    if (!arguments.empty()) {
      members += fmt::format("  {}: {{ {} }};\n", scriptLiteral(key), join(arguments, "; "));
    }
  }
  return unionType("TextKey", keys) + "export interface TextArguments {\n" + members + "}\n\n";
}

/// A fact that is `none` is left out of an outcome, so its field is optional.
std::string fieldsType(std::string_view name, const std::vector<Field>& fields) {
  std::string members;
  for (const Field& field : fields) {
    Names choices(field.choices.begin(), field.choices.end());
    const bool isOptional = name == "Facts" && std::erase(choices, none) > 0;
    std::ranges::transform(choices, choices.begin(), scriptLiteral);
    const std::array<std::string, 4> types{
        "boolean", "number", choices.empty() ? "never" : join(choices, " | "), "string"};
    members +=
        fmt::format("  /** {}. */\n  {}{}: {};\n",
                    replaceAll(std::string(field.meaning), "*/", "* /"), scriptLiteral(field.name),
                    isOptional ? "?" : "", types.at(static_cast<std::size_t>(field.kind)));
  }
  return fmt::format("export type {} = {};\n", name,
                     fields.empty() ? "Record<string, never>" : "{\n" + members + "}");
}

// The functions below write pack/, which src/client/pack/types.ts describes.

std::string idTypes(const OutputInput& input) {
  const Course& course = input.tutorial.pack->course;
  const Names languages = namesOf(input.texts, [](auto& texts) { return texts.t.language(); });
  return unionType("RuleId", namesOf(course.rules, &Rule::id)) +
         unionType("LessonTask", namesOf(course.tasks, &Task::name)) +
         unionType("Language", languages) + textTypes(input);
}

Files dataModules(const Tutorial& tutorial) {
  std::vector<const PlayedLesson*> puzzles;
  for (const PlayedLesson& puzzle : tutorial.puzzles) {
    puzzles.push_back(&puzzle);
  }
  const std::string ofEngine = scriptLiteral(engineData(tutorial.pack->setup));
  const std::string ofPack = scriptLiteral(packData(tutorial, puzzles));
  return {{"pack/engine_data.ts", "export const ENGINE_DATA: unknown = " + ofEngine + ";\n"},
          {"pack/data.ts", "import type { PackData } from \"../api/types\";\n\n"
                           "export const PACK: PackData = " +
                               ofPack + ";\n"}};
}

void writePuzzles(const OutputInput& input, const Sink& sink) {
  const Tutorial& tutorial = input.tutorial;
  tutorial.workers().write(
      "writing puzzles", tutorial.puzzles.size(),
      [&](std::size_t i, int /*thread*/) {
        const Json data = playableLessonData(tutorial, tutorial.puzzles[i], nullptr);
        return "  " + escapeScript(compactJson(data)) + ",\n";
      },
      sink);
  sink("];\n");
}

std::string languagesModule(const OutputInput& input) {
  std::string imports;
  Names imported;
  Json traits = Json::array();
  for (const auto& texts : input.texts) {
    const std::string& code = texts.t.language();
    imported.push_back("language_" + replaceAll(code, "-", "_"));
    imports += fmt::format("import {{ language as {} }} from \"../{}\";\n", imported.back(), code);
    traits.push_back(languageTraits(code));
  }
  return fmt::format(R"(import type {{ LanguageTraits, Pack }} from "../api/types";
{}
export const LANGUAGE_DATA: Pack["languages"] = [{}];

export const LANGUAGE_TRAITS: [LanguageTraits, ...LanguageTraits[]] = {};
)",
                     imports, join(imported), scriptLiteral(traits));
}

struct ModuleImport {
  std::string statement;
  std::string_view boardType = "string | number | boolean | object";
};

/// The code that imports an external engine as `external`. `path` is empty if the engine is a
/// command.
ModuleImport moduleImport(std::string path, ImportExtension extension) {
  if (path.empty()) {
    return {"import { RECORDED as external } from \"../external/recorded\";\n"};
  }
  // Drop or change a TypeScript extension, because tsc rejects it without
  // `allowImportingTsExtensions`.
  const auto dot = std::min(path.rfind('.'), path.size());
  const char* plain = extension == ImportExtension::js ? ".js" : "";
  const std::map<std::string, std::string> endings{
      {".ts", plain}, {".tsx", plain}, {".mts", ".mjs"}, {".cts", ".cjs"}};
  const auto typed = endings.find(path.substr(dot));
  path = typed != endings.end() && extension != ImportExtension::ts
             ? path.substr(0, dot) + typed->second
             : path;
  const std::string import = "import external from " + scriptLiteral("../" + path) + ";\n";
  return typed != endings.end()
             ? ModuleImport{import, "ReturnType<typeof external.initialBoard>"}
             : ModuleImport{"// @ts-ignore: JavaScript may have no types.\n" + import};
}

/// A game's TypeScript, with its imports of src/client/ rewritten to point into the output folder.
Files gameFiles(std::string_view engine) {
  Files files;
  for (const auto& [name, text] : embeddedFiles(fmt::format("src/games/{}/api", engine))) {
    files["game/" + name] = replaceAll(text, "\"../../../client/", "\"../");
  }
  return files;
}

Files clientFiles(const std::string& folder) {
  Files files;
  for (const auto& [name, text] : embeddedFiles("src/client/" + folder)) {
    files[fmt::format("{}/{}", folder, name)] = text;
  }
  return files;
}

Files builtInEngineFiles(const Setup& setup) {
  Files files = gameFiles(setup.engine->name);
  files.erase("game/like.ts");
  // The annotation makes tsc check the game's options and facts against those of the C++ engine.
  // Measured facts need a cast, because api/measured.ts adds them later.
  files["pack/engine.ts"] =
      fmt::format(R"(import type {{ PackEngine }} from "../api/types";
import game from "../game/engine";

export const engine: PackEngine = game{};
)",
                  setup.game->facts().back().isMeasured ? " as unknown as PackEngine" : "");
  files["pack/extras.ts"] =
      files.contains("game/extras.ts") ? "export * from \"../game/extras\";\n" : "export {};\n";
  files["pack/types.ts"] = R"(import type * as game from "../game/engine";

export type { Board, Move, Step } from "../game/engine";
export type MoveOutcome = Facts & game.MoveOutcome;
)";
  return files;
}

/// `like` names the built-in engine that the external engine is like. It may be empty.
Files externalEngineFiles(const OutputInput& input, std::string_view like) {
  Files files = clientFiles("external");
  files.merge(clientFiles("table"));
  if (!input.modulePath.empty()) {
    files.erase("external/recorded.ts");
  }
  Files game = gameFiles(like);
  const bool hasLike = game.contains("game/like.ts");
  if (hasLike) {
    files.insert(game.extract("game/like.ts"));
    files.insert(game.extract("game/options.ts"));
  }
  const auto [import, board] = moduleImport(input.modulePath, input.importExtension);
  files["pack/engine.ts"] = fmt::format(
      R"({}import {{ wrapExternalEngine }} from "../external/engine";
{}
export const engine = wrapExternalEngine(external{});
)",
      import, hasLike ? "import like from \"../game/like\";\n" : "", hasLike ? ", like" : "");
  files["pack/extras.ts"] = "export {};\n";
  files["pack/types.ts"] =
      fmt::format(R"({}import type {{ AnyStep, Outcome }} from "../api/outcome";

export type Board = {};
export type Move = string | number;
export type Step = AnyStep;
export type MoveOutcome = Facts & Outcome<Board, Move, Step>;
)",
                  board == ModuleImport().boardType ? "" : import, board);
  return files;
}

} // namespace

Emitted emitTypeScript(const OutputInput& input) {
  const Setup& setup = input.tutorial.pack->setup;
  Files files =
      setup.external ? externalEngineFiles(input, setup.engine->name) : builtInEngineFiles(setup);
  files.merge(clientFiles("api"));
  files.merge(dataModules(input.tutorial));
  files["index.ts"] = embeddedFiles("src/client", "index.ts").at("index.ts");
  files["pack/types.ts"] += fieldsType("Options", setup.engine->options) +
                            fieldsType("Facts", input.tutorial.game().facts()) + idTypes(input);
  files["pack/piece_facts.ts"] = "export { readPieces } from \"../api/piece_facts\";\n";
  files["pack/images.ts"] = "export { placeImage, SPRITE } from \"../api/images\";\n";
  files["pack/teams.ts"] =
      fmt::format("export * from \"../{}\";\n", setup.external ? "external/teams" : "api/no_teams");
  files["pack/table.ts"] = fmt::format("export * from \"../{}\";\n",
                                       setup.isDeclaredByPack() ? "table/index" : "api/no_table");
  files["pack/languages.ts"] = languagesModule(input);
  files["pack/puzzles.ts"] =
      "import type { Lesson } from \"../api/types\";\n\nexport const PUZZLES: Lesson[] = [\n";
  for (const auto& texts : input.texts) {
    files[texts.t.language() + ".ts"] = languageModule(texts, ".");
  }
  for (auto& [name, text] : files) {
    text = fmt::format("// {}\n{}", generatedNotice, text);
  }
  Emitted emitted(std::move(files));
  addStream(input, emitted, "pack/puzzles.ts", writePuzzles);
  return emitted;
}

} // namespace mangala
