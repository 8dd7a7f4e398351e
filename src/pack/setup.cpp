#include "games/registry.h"
#include "pack/external_engine.h"
#include "pack/measured.h"
#include "pack/migrate/migrate.h"
#include "pack/named_files.h"
#include "pack/pack_file.h"
#include "pack/text/language.h"
#include "pack/yaml/limits.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

constexpr int secondsInADay = 24 * 60 * 60;

std::vector<Located<std::string>> readLanguages(const Node* node, const Reader& read) {
  std::vector<Located<std::string>> languages;
  const auto& items = read.items(node, "`languages`");
  if (node != nullptr && node->kind == Node::Kind::list &&
      (items.empty() || items.size() > limits::languages)) {
    read.report({codes::badValue, node->span,
                 fmt::format("a pack has from 1 to {} languages", limits::languages),
                 "list the source language first, as in `[en, tr]`"});
    return languages;
  }
  for (const auto& item : items) {
    const auto typed = read.text(&item, "a language");
    if (!typed) {
      continue;
    }
    const auto tag = parseLanguage(typed->value);
    if (!tag) {
      read.report(diagnose(codes::badValue, item.span, tag.failure()));
    } else if (std::ranges::any_of(languages, [&](auto& other) { return other.value == *tag; })) {
      read.report({codes::duplicateId, item.span, quote(*tag) + " is listed twice", "remove one"});
    } else {
      languages.push_back({*tag, item.span});
    }
  }
  return languages;
}

Names readUnfinishedLanguages(const Node* node, const Setup& setup, const Reader& read) {
  const Names listed = namesOf(setup.languages, &Located<std::string>::value);
  Names unfinishedLanguages;
  for (const auto& item : oneOrMany(node)) {
    const auto typed = read.text(&item, "a language of `draft`");
    if (!typed || !setup.hasAllLanguages) {
      continue;
    }
    const auto tag = parseLanguage(typed->value);
    if (!tag || std::ranges::count(listed, *tag) == 0) {
      read.report({codes::badValue, item.span, quote(typed->value) + " is not in `languages`",
                   "list it there too; they are now: " + join(listed)});
    } else if (*tag == listed.front()) {
      read.report({codes::badValue, item.span, "the source language cannot be a draft",
                   "its texts are what stands in for a draft's"});
    } else {
      unfinishedLanguages.push_back(*tag);
    }
  }
  return unfinishedLanguages;
}

std::vector<Ignore> readIgnores(const Node* node, const Reader& read) {
  std::vector<Ignore> ignores;
  for (const auto& item : read.items(node, "`ignore`")) {
    const Keys keys = read.keys(&item, "an entry of `ignore`", {"code"}, {"in", "language"});
    Ignore ignore;
    for (const auto& place : oneOrMany(keys["in"])) {
      ignore.places.push_back(
          currentKey(read.text(&place, "`in`").value_or(Located<std::string>()).value));
    }
    if (keys["in"] != nullptr && ignore.places.empty()) {
      read.report({codes::badValue, keys["in"]->span, "`in` names nothing",
                   "name a text, a rule, a puzzle or an option, or leave `in` out"});
    }
    if (const auto typed = read.text(keys["language"], "`language`")) {
      const auto tag = parseLanguage(typed->value);
      ignore.language = tag ? *tag : typed->value;
    }
    if (const auto code = read.text(keys["code"], "`code`")) {
      ignore.code = *code;
      ignores.push_back(std::move(ignore));
    }
  }
  return ignores;
}

/// Reports each file that an option names and that cannot be read. Returns false if there is one.
bool checkNamedFiles(const PackFiles& files, const Reader& read, const Setup& setup) {
  Diagnostics faults;
  for (const Field& field : setup.engine->options) {
    if (const std::string name(field.name); field.kind == Field::Kind::file) {
      readNamedFile(files, valueText(valueOf(setup.options, name)), setup.spans.at(name), faults);
    }
  }
  std::ranges::for_each(faults, [&](const Diagnostic& fault) { read.report(fault); });
  return faults.empty();
}

void readOptions(const PackFiles& files, const Node& options, const Reader& read, Setup& setup) {
  const auto& fields = setup.engine->options;
  const Keys keys = read.keys(&options, "`options`", namesOf(fields), {});
  for (const auto& field : fields) {
    if (const auto value = read.value(keys[field.name], field)) {
      setup.options.push_back({field.name, *value});
      setup.spans.emplace(field.name, keys[field.name]->span);
    }
  }
  if (setup.options.size() != fields.size()) {
    return;
  }
  if (const auto game = setup.engine->create(setup.options)) {
    setup.game = *game;
    for (const auto& [text, option] : setup.game->description().fileNotes) {
      read.report(diagnose(codes::leftOut, setup.spans.at(std::string(option)), text));
    }
  } else if (checkNamedFiles(files, read, setup)) {
    read.report(diagnose(codes::badValue, options.span, game.failure()));
  }
}

} // namespace

std::shared_ptr<const Engine> builtInEngine(const PackFiles& files, const Node* node,
                                            const Reader& read) {
  const auto name = read.text(node, "`engine`");
  const auto all = enginesReading(fileReaderFor(files));
  const Engine* engine = name ? findNamed(all, name->value) : nullptr;
  if (name && engine == nullptr) {
    const bool isFile = name->value.find_first_of("./") != std::string::npos;
    read.report({codes::badValue, name->span, "there is no engine " + quote(name->value),
                 isFile ? "for one of your own, write `{ module: " + name->value + " }`"
                        : suggest(name->value, namesOf(all), "engines")});
  }
  return engine != nullptr ? std::make_shared<Engine>(*engine) : nullptr;
}

std::optional<Generation> loadGeneration(const PackFiles& files) {
  Diagnostics faults;
  const auto root = parsePackFile(files, "game", faults);
  const Entry* entry = root ? findNamed(root->entries, "generate") : nullptr;
  Generation generation =
      readGeneration(entry != nullptr ? &entry->value : nullptr, Reader(faults));
  return faults.empty() ? std::optional(std::move(generation)) : std::nullopt;
}

Setup loadSetup(const PackFiles& files, Diagnostics& diagnostics) {
  Setup setup;
  const Reader read(diagnostics);
  const auto root = parsePackFile(files, "game", diagnostics);
  if (!root || refuseNewerPack(*root, read)) {
    return setup;
  }
  const Entry* engine = findNamed(root->entries, "engine");
  const bool isExternal = engine != nullptr && engine->value.kind == Node::Kind::map;
  Names optional{"clockSeconds", "options",  "proofNodes", "lawMoves", "ignore",
                 "draft",        "generate", "measured",   "online"};
  optional.insert(optional.end(), externalEngineKeys.begin(),
                  isExternal ? externalEngineKeys.end() : externalEngineKeys.begin());
  const Keys keys =
      read.keys(&*root, "game.yaml", {"format", "id", "engine", "languages"}, optional);
  checkPackFormat(keys["format"], read);
  if (const auto id = read.id(keys["id"], "`id`")) {
    setup.id = id->value;
    setup.idSpan = id->span;
  }
  setup.languages = readLanguages(keys["languages"], read);
  setup.hasAllLanguages =
      !setup.languages.empty() && setup.languages.size() == keys["languages"]->items.size();
  setup.unfinishedLanguages = readUnfinishedLanguages(keys["draft"], setup, read);
  readGeneration(keys["generate"], read);
  if (const Node* clock = keys["clockSeconds"]) {
    setup.clockSeconds = read.number(clock, "clockSeconds", 1, secondsInADay);
    setup.spans.emplace("clockSeconds", clock->span);
  }
  setup.proofNodes = read.number(keys["proofNodes"], "proofNodes", 1, 2'000'000'000);
  setup.lawMoves = read.number(keys["lawMoves"], "lawMoves", 0, 100'000'000);
  setup.ignores = readIgnores(keys["ignore"], read);
  setup.proofs = isExternal ? nullptr : files.proofs;
  setup.workers = files.workers;
  if (isExternal) {
    readExternalEngine(files, keys, read, setup);
  } else {
    setup.engine = builtInEngine(files, keys["engine"], read);
  }
  if (!isExternal && setup.engine && keys["measured"] != nullptr) {
    setup.engine = std::make_shared<Engine>(
        withMeasuredFacts(*setup.engine, readMeasured(files, keys["measured"], setup, read)));
  }
  if (setup.engine != nullptr) {
    const Node noOptions{.kind = Node::Kind::map, .span = keys["engine"]->span};
    readOptions(files, keys["options"] != nullptr ? *keys["options"] : noOptions, read, setup);
  }
  if (const std::size_t faults = read.diagnosticCount(); setup.game) {
    checkMeasured(keys["measured"], *setup.game, read);
    if (isExternal && read.diagnosticCount() == faults) {
      checkDeclared(keys, *setup.game, read);
    }
    setup.game = read.diagnosticCount() == faults ? setup.game : nullptr;
  }
  setup.online = readOnline(keys["online"], setup, read);
  return setup;
}

} // namespace mangala
