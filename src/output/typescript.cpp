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

/// The type of each placeholder that a key has left in any language.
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

// These four take the place of src/client/api/pack*.ts.

std::string packModule(const OutputInput& input) {
  const Course& course = input.tutorial.pack->course;
  const Names languages = namesOf(input.texts, [](auto& texts) { return texts.t.language(); });
  return unionType("RuleId", namesOf(course.rules, &Rule::id)) +
         unionType("LessonTask", namesOf(course.tasks, &Task::name)) +
         unionType("Language", languages) + textTypes(input);
}

std::string dataModule(const Tutorial& tutorial) {
  std::vector<const PlayedLesson*> puzzles;
  for (const PlayedLesson& puzzle : tutorial.puzzles) {
    puzzles.push_back(&puzzle);
  }
  return fmt::format(
      "import type {{ PackData }} from \"./types\";\n\nexport const PACK: PackData = {};\n",
      scriptLiteral(packData(tutorial, puzzles)));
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
    imports += fmt::format("import {{ language as {} }} from \"./{}\";\n", imported.back(), code);
    traits.push_back(languageTraits(code));
  }
  return fmt::format(R"(import type {{ LanguageTraits, Pack }} from "./types";
{}
export const LANGUAGE_DATA: Pack["languages"] = [{}];

export const LANGUAGE_TRAITS: [LanguageTraits, ...LanguageTraits[]] = {};
)",
                     imports, join(imported), scriptLiteral(traits));
}

/// Takes the place of src/client/external/module.ts.
std::string moduleImport(std::string path, ImportExtension extension) {
  const auto module = [](const std::string& import, std::string_view board) {
    return fmt::format("{}\n\nexport type Board = {};\n\nexport default engine;\n", import, board);
  };
  const std::string_view anyBoard = "string | number | boolean | object";
  if (path.empty()) {
    return module(R"(import { RECORDED as engine } from "./recorded";)", anyBoard);
  }
  // As tsc and bundlers want it without `allowImportingTsExtensions`.
  const auto dot = std::min(path.rfind('.'), path.size());
  const char* plain = extension == ImportExtension::js ? ".js" : "";
  const std::map<std::string, std::string> endings{
      {".ts", plain}, {".tsx", plain}, {".mts", ".mjs"}, {".cts", ".cjs"}};
  const auto typed = endings.find(path.substr(dot));
  path = typed != endings.end() && extension != ImportExtension::ts
             ? path.substr(0, dot) + typed->second
             : path;
  const std::string import =
      "import engine from " + scriptLiteral(path.starts_with("../") ? path : "./" + path) + ";";
  return typed != endings.end()
             ? module(import, "ReturnType<typeof engine.initialBoard>")
             : module("// @ts-ignore: JavaScript may have no types.\n" + import, anyBoard);
}

/// A built-in engine's twin, or else the calls to a team's own.
Files engineFiles(const OutputInput& input) {
  const Setup& setup = input.tutorial.pack->setup;
  if (!setup.external) {
    return embeddedFiles(fmt::format("src/games/{}/api", setup.engine->name));
  }
  Files files = embeddedFiles("src/client/external");
  if (const Files game = embeddedFiles(fmt::format("src/games/{}", setup.engine->name));
      game.contains("like.ts")) {
    files["likeness.ts"] = game.at("like.ts");
  }
  files["module.ts"] = moduleImport(input.module.path, input.importExtension);
  if (!input.module.path.empty()) {
    files.erase("recorded.ts");
  }
  return files;
}

} // namespace

Emitted emitTypeScript(const OutputInput& input) {
  Files files = embeddedFiles("src/client/api");
  for (const auto& [name, text] : engineFiles(input)) {
    files[name] = text;
  }
  files["description.ts"] = fieldsType("Options", input.tutorial.pack->setup.engine->options) +
                            fieldsType("Facts", input.tutorial.game().facts());
  files["pack.ts"] = packModule(input);
  files["pack_data.ts"] = dataModule(input.tutorial);
  files["pack_languages.ts"] = languagesModule(input);
  files["pack_puzzles.ts"] =
      "import type { Lesson } from \"./types\";\n\nexport const PUZZLES: Lesson[] = [\n";
  for (const auto& texts : input.texts) {
    files[texts.t.language() + ".ts"] =
        fmt::format("import type {{ LanguageData }} from \"./types\";\n\n"
                    "export const language: LanguageData = {};\n",
                    scriptLiteral(languageData(texts)));
  }
  for (auto& [name, text] : files) {
    text = fmt::format("// {}\n{}", generatedNotice, text);
  }
  Emitted emitted(std::move(files));
  addStream(input, emitted, "pack_puzzles.ts", writePuzzles);
  return emitted;
}

} // namespace mangala
