#include "base/markup.h"
#include "output/client_data.h"
#include "output/puzzle_pages.h"
#include "output/script.h"
#include "output/watch_script.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// CSS for the page colours that the look sets. They were validated as colours, so they need no
/// escaping.
std::string themeStyles(const Json& look) {
  std::string styles;
  for (const auto& theme : look["page"].items()) {
    styles += fmt::format(":root[data-theme={}]{{", theme.key());
    for (const auto& colour : theme.value().items()) {
      styles += fmt::format("--{}:{};", colour.key(), colour.value().get<std::string>());
    }
    styles += "}\n";
  }
  return styles;
}

/// External engines share one bundle, unless they are `like` a game that has a like.ts.
Files bundleFor(const Setup& setup) {
  if (!setup.external) {
    return embeddedFiles(fmt::format("site/{}", setup.engine->name));
  }
  const Files measuring = embeddedFiles(fmt::format("site/like-{}", setup.engine->name));
  return measuring.empty() ? embeddedFiles("site/external") : measuring;
}

} // namespace

Emitted emitSite(const OutputInput& input) {
  const auto pages = puzzlePages(input.tutorial);
  Json pack = packData(input.tutorial, pages.front());
  pack["engineData"] = engineData(input.tutorial.pack->setup);
  pack["puzzles"] = puzzlesData(input.tutorial, pages.front());
  pack["puzzleCount"] = input.tutorial.puzzles.size();
  for (const auto& texts : input.texts) {
    pack["languages"].push_back(languageData(texts));
  }
  const Translator& t = input.texts.front().t;
  const Files bundle = bundleFor(input.tutorial.pack->setup);
  // The template has a real language code, so that the template itself is valid HTML.
  std::string page = replaceAll(embeddedFiles("src/client/site").at("index.html"), R"(lang="en")",
                                R"(lang="{language}")");
  std::string app = bundle.at("app.js");
  if (const std::string tag = R"(<script defer src="pack.js">)";
      input.tutorial.pack->setup.isModule()) {
    page = replaceAll(page, tag, "<script defer src=\"engine.js\"></script>\n    " + tag);
    app = fmt::format("function startSite(MANGALA_MODULE){{{}}}\n{}", app,
                      embeddedFiles("scripts").at("site/start.js"));
  }
  Files files{
      {"site/index.html", fmt::format(fmt::runtime(page), fmt::arg("notice", generatedNotice),
                                      fmt::arg("language", t.language()),
                                      fmt::arg("title", escapeMarkup(t("GameTitle"))),
                                      fmt::arg("tagline", escapeMarkup(t("Tagline"))))},
      {"site/" + watchScriptName, idleWatchScript()},
      {"site/pack.js", dataScript("var MANGALA_PACK", pack)},
      {"site/app.js", fmt::format("// {}\n{}", generatedNotice, app)},
      {"site/app.css", fmt::format("/* {} */\n{}{}", generatedNotice, bundle.at("app.css"),
                                   themeStyles(pack["look"]))},
  };
  files.merge(laterPuzzleFiles(input.tutorial, pages));
  return files;
}

void addEngineScript(Files& site, const std::string& script) {
  site["site/engine.js"] =
      fmt::format("// {}\nvar MANGALA_ENGINE = {};\n", generatedNotice, script);
}

} // namespace mangala
