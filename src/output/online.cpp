// "Play a friend": the site's network script, and the dealer of a game with secrets.
#include "base/hash.h"
#include "output/client_data.h"
#include "output/script.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// What the engine needs of the pack, without the course and the look.
Json rulesData(const Tutorial& tutorial) {
  const Json pack = packData(tutorial, {});
  Json rules{{"engineData", engineData(tutorial.pack->setup)}};
  for (const char* key : {"id", "engine", "options", "clockSeconds", "layout", "start", "players",
                          "teams", "hasChance", "hasSecrets", "hasManyMoves", "hasUnlistedMoves",
                          "facts", "factDefaults", "measured", "sides"}) {
    if (pack.contains(key)) {
      rules[key] = pack[key];
    }
  }
  return rules;
}

/// The facts that a move's explanation may test or print. The dealer sends the mover no others, and
/// sends the other players none, so a secret fact stays hidden even if the pack has not declared
/// it.
Names explainedFacts(const Tutorial& tutorial) {
  const Description& description = tutorial.game().description();
  Names facts = namesOf(description.facts);
  facts.insert(facts.end(), description.phrases.begin(), description.phrases.end());
  std::erase_if(facts, [&](const std::string& fact) {
    return std::ranges::none_of(description.explanations, [&](const Remark& remark) {
      return remark.possible && (testsFact(remark.when, fact) || prints(tutorial, remark, fact));
    });
  });
  return facts;
}

/// The fields of an outcome that every player is shown: the marked cells, and a challenge's
/// verdict.
Names publicFields(const Tutorial& tutorial) {
  Names fields = tutorial.game().bluff() != nullptr ? Names{"challenge"} : Names{};
  for (const auto& detail : (*tutorial.pack->look)["details"].items()) {
    fields.push_back(detail.key());
  }
  return fields;
}

Json settingsOf(const Online& online, const std::string& version) {
  Json settings{{"broker", online.broker},
                {"iceServers", Json::array()},
                {"dealer", online.dealer},
                {"version", version}};
  for (const IceServer& server : online.iceServers) {
    settings["iceServers"].push_back(
        {{"urls", server.urls}, {"username", server.username}, {"credential", server.credential}});
  }
  return settings;
}

std::string noticeOf(const std::string& name) {
  return fmt::format(
      "// {}\n/*! The script includes these libraries, under these licences.\n{}*/\n",
      generatedNotice, embeddedFiles("notices").at(name));
}

std::string dealerOf(const Tutorial& tutorial, const Json& rules, const std::string& version,
                     const std::string& script) {
  const Setup& setup = tutorial.pack->setup;
  const Json settings{{"version", version},
                      {"moverFields", explainedFacts(tutorial)},
                      {"publicFields", publicFields(tutorial)}};
  return fmt::format(
      "{}const MANGALA_PACK = {};\nconst MANGALA_DEALER = {};\nconst MANGALA_LOADED = await {};\n"
      "const MANGALA_MODULE = MANGALA_LOADED?.default.__esModule ? MANGALA_LOADED.default.default "
      ": MANGALA_LOADED?.default;\n{}{}",
      noticeOf("dealer.txt"), compactJson(rules), compactJson(settings),
      setup.external ? "(" + script + "\n)" : "undefined",
      rules.contains("measured") ? embeddedFiles("scripts").at("site/piece_facts.js") : "",
      embeddedFiles("dealer").at(
          fmt::format("{}.mjs", setup.external ? "external" : setup.engine->name)));
}

} // namespace

void addOnlineFiles(Output& output, const Tutorial& tutorial, const std::string& script) {
  const auto& online = tutorial.pack->setup.online;
  const auto site = output.find("site");
  if (!online || site == output.end()) {
    return;
  }
  Files& files = site->second.files;
  const Json rules = rulesData(tutorial);
  const std::string program = embeddedFiles("scripts").at("online.js");
  // Friends need the same rules and the same code. Their texts, lessons and art may differ.
  const std::string version = shortHash(compactJson(rules) + script +
                                        bundleFor(tutorial.pack->setup).at("app.js") + program);
  files["site/online.js"] =
      dataScript("var MANGALA_ONLINE", settingsOf(*online, version)) + program;
  files["site/online.js.LICENSE.txt"] = noticeOf("online.txt");
  if (tutorial.game().hasSecrets()) {
    files["dealer.mjs"] = dealerOf(tutorial, rules, version, script);
  }
}

} // namespace mangala
