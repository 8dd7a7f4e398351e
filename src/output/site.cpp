// The two targets that run in a browser as they are: the site, and the custom elements.
#include "base/markup.h"
#include "check/tutorial/sheet.h"
#include "output/client_data.h"
#include "output/puzzle_pages.h"
#include "output/script.h"
#include "output/watch_script.h"
#include "pack/text/explanation.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <ranges>

namespace mangala {
namespace {

const std::string elementsPath = "element/mangala.js";

/// A bundle, with the scripts that only some packs need. It waits for an external module to load.
std::string programOf(const Setup& setup, const Json& pack, const std::string& name) {
  const Files scripts = embeddedFiles("scripts");
  const bool hasArt = pack["look"].contains("images") || pack.contains("brand");
  const std::string program = (pack.contains("measured") ? scripts.at("site/piece_facts.js") : "") +
                              (hasArt ? scripts.at("site/art.js") : "") + bundleFor(setup).at(name);
  return setup.isModule() ? fmt::format("function startSite(MANGALA_MODULE){{{}}}\n{}", program,
                                        scripts.at("site/start.js"))
                          : program;
}

std::string preactNotice() {
  return fmt::format("// {}\n/*! The script includes Preact, under this licence.\n\n{}*/\n",
                     generatedNotice, embeddedFiles("notices").at("preact.txt"));
}

Json browserData(const Tutorial& tutorial, const PuzzlePage& puzzles) {
  Json pack = packData(tutorial, puzzles);
  pack["engineData"] = engineData(tutorial.pack->setup);
  pack["puzzles"] = puzzlesData(tutorial, puzzles);
  pack["puzzleCount"] = tutorial.puzzles.size();
  // `example` repeats the first of `examples`, and only an app's own code reads it.
  for (Json& rule : pack["rules"]) {
    rule.erase("example");
  }
  return pack;
}

/// A language without the texts that this game's site never shows: some built-in words, and the
/// explanations and hints of moves that the pack's options rule out.
Json siteLanguage(const Tutorial& tutorial, const FinalTexts& texts) {
  Json data = languageData(texts);
  for (const ScreenWord& word : screenWords()) {
    if (!isShown(tutorial, word, {"site"})) {
      data["texts"].erase(word.key);
    }
  }
  const Description& description = tutorial.game().description();
  const auto isRuledOut = std::views::filter(std::not_fn(&Remark::possible));
  for (const Remark& remark : description.explanations | isRuledOut) {
    data["texts"].erase(explanationKey(Speaker::you, remark));
    data["texts"].erase(explanationKey(Speaker::bot, remark));
  }
  for (const Remark& remark : description.hints | isRuledOut) {
    data["texts"].erase(hintKey(remark));
  }
  return data;
}

/// The look's font and style sheet. They are one file, which the page loads last.
std::string brandStyles(const Json& site) {
  std::string css;
  if (site.contains("logo")) {
    css += embeddedFiles("src/client/site").at("logo.css");
  }
  if (site.contains("font")) {
    css += fmt::format(R"(@font-face {{
  font-family: "Mangala Pack";
  src: url("{}");
}}
:root {{
  --mangala-font-family: "Mangala Pack", system-ui, sans-serif;
  --mangala-heading-font-family: var(--mangala-font-family);
}}
)",
                       site["font"].get<std::string>());
  }
  return css + site.value("css", "");
}

std::string indexPage(const OutputInput& input, bool hasBrandStyles) {
  const Translator& t = input.texts.front().t;
  // The template has a real language code, so that the template itself is valid HTML.
  std::string page = replaceAll(embeddedFiles("src/client/site").at("index.html"), R"(lang="en")",
                                R"(lang="{language}")");
  if (const std::string tag = R"(<script defer src="pack.js">)";
      input.tutorial.pack->setup.isModule()) {
    page = replaceAll(page, tag, "<script defer src=\"engine.js\"></script>\n    " + tag);
  }
  if (const std::string tag = R"(<link rel="stylesheet" href="app.css" />)"; hasBrandStyles) {
    page = replaceAll(page, tag, tag + "\n    " + replaceAll(tag, "app.css", "brand.css"));
  }
  return fmt::format(fmt::runtime(page), fmt::arg("notice", generatedNotice),
                     fmt::arg("language", t.language()),
                     fmt::arg("title", escapeMarkup(t("GameTitle"))),
                     fmt::arg("tagline", escapeMarkup(t("Tagline"))));
}

} // namespace

Files bundleFor(const Setup& setup) {
  if (!setup.external) {
    return embeddedFiles(fmt::format("site/{}", setup.engine->name));
  }
  const Files measuring = embeddedFiles(fmt::format("site/like-{}", setup.engine->name));
  return measuring.empty() ? embeddedFiles("site/external") : measuring;
}

Emitted emitSite(const OutputInput& input) {
  const Setup& setup = input.tutorial.pack->setup;
  const auto pages = puzzlePages(input.tutorial);
  Json pack = browserData(input.tutorial, pages.front());
  Files files = laterPuzzleFiles(input.tutorial, pages);
  const Json site = input.tutorial.pack->look->value("site", Json::object());
  for (const char* key : {"logo", "icon", "images"}) {
    if (site.contains(key)) {
      pack["brand"][key] = site[key];
    }
  }
  if (setup.online) {
    pack["hasOnline"] = true;
  }
  const std::string styles = brandStyles(site);
  if (!styles.empty()) {
    files["site/brand.css"] = fmt::format("/* {} */\n{}", generatedNotice, styles);
  }
  for (const auto& texts : input.texts) {
    const std::string& code = texts.t.language();
    pack["languages"].push_back(languageTraits(code));
    files["site/texts/" + code + ".js"] = dataScript(
        fmt::format("MANGALA_TEXTS[{}]", scriptLiteral(code)), siteLanguage(input.tutorial, texts));
  }
  files.insert({
      {"site/index.html", indexPage(input, !styles.empty())},
      {"site/" + watchScriptName, idleWatchScript()},
      {"site/pack.js", dataScript("var MANGALA_PACK", pack)},
      {"site/app.js", fmt::format("// {}\n{}", generatedNotice, programOf(setup, pack, "app.js"))},
      {"site/app.js.LICENSE.txt", preactNotice()},
      {"site/app.css",
       fmt::format("/* {} */\n{}", generatedNotice, bundleFor(setup).at("app.css"))},
  });
  return files;
}

Emitted emitElements(const OutputInput& input) {
  PuzzlePage puzzles;
  for (const PlayedLesson& puzzle : input.tutorial.puzzles) {
    puzzles.push_back(&puzzle);
  }
  Json pack = browserData(input.tutorial, puzzles);
  for (const auto& texts : input.texts) {
    pack["languages"].push_back(languageData(texts));
  }
  // The function keeps the script's names out of the page. `addEngineScript` adds its last
  // argument.
  return Files{
      {elementsPath,
       fmt::format("{}(function(MANGALA_PACK,MANGALA_ENGINE){{\n{}}})({});\n", preactNotice(),
                   programOf(input.tutorial.pack->setup, pack, "elements.js"),
                   escapeScript(compactJson(pack)))}};
}

void addEngineScript(Output& output, const std::string& script) {
  if (const auto site = output.find("site"); site != output.end()) {
    site->second.files["site/engine.js"] =
        fmt::format("// {}\nvar MANGALA_ENGINE = {};\n", generatedNotice, script);
  }
  if (const auto elements = output.find("element"); elements != output.end()) {
    std::string& text = elements->second.files.at(elementsPath);
    text.insert(text.rfind(')'), ",\n" + script + "\n");
  }
}

} // namespace mangala
