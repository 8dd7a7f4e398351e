#include "pack/look.h"

#include "pack/art.h"
#include "pack/pack_file.h"

#include <algorithm>
#include <fmt/format.h>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

/// A part of a look that has an entry for each kind.
struct Section {
  std::string name;
  std::string what;
  /// The keys that a pack may change.
  Names art;
  /// The keys that tie an entry to the game's texts, and so are the engine's alone.
  Names wiring;
};

const std::vector<Section> sections{
    {"marks", "a mark", {"shapes", "icon", "arrow"}, {"legend"}},
    {"cells", "a cell", {"shapes", "size", "round"}, {"label"}},
    {"pieces", "a piece", {"shapes", "tints", "turn"}, {"label", "words"}}};

const Names pageColours{"page",   "surface",   "ink",  "soft", "line",
                        "accent", "on-accent", "tint", "warn", "warn-tint"};

Names keysOf(const Json& object) {
  Names keys;
  for (const auto& field : object.items()) {
    keys.push_back(field.key());
  }
  return keys;
}

Names both(Names some, const Names& others) {
  some.insert(some.end(), others.begin(), others.end());
  return some;
}

class LookReader {
public:
  explicit LookReader(Diagnostics& diagnostics) : read_(diagnostics), art_(read_) {
    for (const auto* part : {"board", "cells", "pieces", "marks", "steps", "details", "page"}) {
      look_[part] = Json::object();
    }
  }

  /// The last of the layers is the pack's, if `hasOwn`.
  Json read(const std::vector<Node>& layers, bool hasOwn) && {
    // Colours come first, so that a pack's also paint the engine's shapes.
    for (const Node& layer : layers) {
      const Entry* colours = findNamed(layer.entries, "colours");
      if (colours != nullptr && hasOwn && &layer == &layers.back()) {
        reportUnusedColours(colours->value, layer);
      }
      art_.addColours(colours != nullptr ? &colours->value : nullptr);
    }
    for (const Node& layer : layers) {
      readLayer(layer, hasOwn && &layer == &layers.back());
    }
    look_["colours"] = art_.colours();
    return std::move(look_);
  }

private:
  static void collectWords(const Node& node, std::set<std::string>& words) {
    words.insert(node.text);
    for (const Node& item : node.items) {
      collectWords(item, words);
    }
    for (const Entry& entry : node.entries) {
      collectWords(entry.value, words);
    }
  }

  /// A misspelt name would otherwise be a new colour, and change nothing.
  void reportUnusedColours(const Node& colours, const Node& layer) const {
    std::set<std::string> used;
    collectWords(layer, used);
    Names known;
    for (const auto& [name, value] : art_.colours()) {
      known.push_back(name);
    }
    for (const Entry& entry : colours.entries) {
      if (!art_.colours().contains(entry.name) && !used.contains(entry.name)) {
        read_.report({codes::unknownKey, entry.span, "nothing has the colour " + quote(entry.name),
                      suggest(entry.name, known, "colours")});
      }
    }
  }

  Json property(const std::string& key, const Node& node) const {
    if (key == "shapes" || key == "icon") {
      return art_.shapes(node, keysOf(look_["marks"]));
    }
    if (key == "size" || key == "spacing" || key == "margin") {
      return art_.pair(node, key, key == "margin" ? 0 : 30);
    }
    if (key == "round" || key == "turn") {
      return art_.number(&node, key, 0);
    }
    if (key == "tints") {
      Json tints = Json::array();
      for (const Node& tint : oneOrMany(&node)) {
        tints.push_back(art_.colour(tint));
      }
      return tints;
    }
    return key == "arrow" ? Json(art_.colour(node)) : jsonOf(node);
  }

  void readProperties(const Node* node, const std::string& what, const Names& names,
                      Json& into) const {
    const Keys keys = read_.keys(node, what, {}, names);
    for (const auto& name : names) {
      if (keys[name] != nullptr) {
        into[name] = property(name, *keys[name]);
      }
    }
  }

  void readSection(const Section& section, const Node* node, bool isOwn) {
    Json& entries = look_[section.name];
    for (const auto& [name, span, value] : read_.entries(node, quote(section.name))) {
      if (isOwn && !entries.contains(name)) {
        read_.report({codes::unknownKey, span,
                      fmt::format("{} is not {} of this game", quote(name), section.what),
                      suggest(name, keysOf(entries), section.name)});
        continue;
      }
      Json entry = entries.value(name, Json{{"shapes", Json::array()}});
      readProperties(&value, section.what, isOwn ? section.art : both(section.art, section.wiring),
                     entry);
      entries[name] = std::move(entry);
    }
  }

  void readLayer(const Node& layer, bool isOwn) {
    const Names art{"colours", "board", "cells", "pieces", "marks", "page"};
    const Names wiring{"players", "steps", "details", "prompts"};
    const Keys keys = read_.keys(&layer, "look.yaml", {}, isOwn ? art : both(art, wiring));
    readProperties(keys["board"], "`board`", {"spacing", "margin", "round"}, look_["board"]);
    for (const Section& section : sections) {
      readSection(section, keys[section.name], isOwn);
    }
    const Keys themes = read_.keys(keys["page"], "`page`", {}, {"light", "dark"});
    for (const std::string theme : {"light", "dark"}) {
      const Keys colours = read_.keys(themes[theme], quote(theme), {}, pageColours);
      for (const auto& name : pageColours) {
        if (colours[name] != nullptr) {
          look_["page"][theme][name] = art_.colour(*colours[name]);
        }
      }
    }
    for (const auto& name : wiring) {
      if (keys[name] != nullptr) {
        look_[name] = jsonOf(*keys[name]);
      }
    }
    checkNames(keys["players"], "pieces");
    checkNames(keys["steps"], "marks");
    checkNames(keys["details"], "marks");
  }

  /// Each value under the node must name an entry of the section.
  void checkNames(const Node* node, const std::string& section) const {
    std::set<std::string> words;
    collectWords(node != nullptr ? *node : Node(), words);
    for (const auto& word : words) {
      if (!word.empty() && !look_[section].contains(word)) {
        read_.report({codes::badValue, node->span.narrowedTo(word),
                      fmt::format("`{}` has no {}", section, quote(word)),
                      suggest(word, keysOf(look_[section]), section)});
      }
    }
  }

  Reader read_;
  ArtReader art_;
  Json look_;
};

/// Every word that some piece gives a label, with the values that it can have.
std::map<std::string, std::vector<Interned>> wordsOf(const Json& look) {
  std::map<std::string, std::vector<Interned>> choices;
  for (const Json& piece : look["pieces"]) {
    const Json words = piece.value("words", Json::object());
    for (const auto& word : words.items()) {
      choices[word.key()].emplace_back(word.value().is_string() ? word.value().get<std::string>()
                                                                : compactJson(word.value()));
    }
  }
  return choices;
}

} // namespace

Json loadLook(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics) {
  std::vector<Node> layers;
  for (const std::string& folder :
       {std::string("src/pack"), fmt::format("src/games/{}", setup.engine->name)}) {
    const Files builtIn = embeddedFiles(folder);
    if (const auto file = builtIn.find("look.yaml"); file != builtIn.end()) {
      layers.push_back(
          parseYaml(folder + "/look.yaml", file->second, diagnostics).value_or(Node()));
    }
  }
  Diagnostics found;
  auto own = hasYaml(files, "look") ? parsePackFile(files, "look", found) : std::nullopt;
  // A look with every line commented out changes nothing.
  std::ranges::copy_if(found, std::back_inserter(diagnostics),
                       [](auto& each) { return each.code.name != codes::emptyFile.name; });
  if (own) {
    layers.push_back(std::move(*own));
  }
  Json look = LookReader(diagnostics).read(layers, own.has_value());
  look["words"] = Json::object();
  for (const auto& [word, choices] : wordsOf(look)) {
    look["words"][word] = none;
  }
  return look;
}

std::map<std::string, std::vector<Field>> labelsOf(const Json& look) {
  constexpr int most = std::numeric_limits<int>::max();
  std::vector<Field> fields{choiceField("cell", {}, ""), numberField("cellNumber", 0, most, ""),
                            numberField("count", 0, most, "")};
  for (auto [word, choices] : wordsOf(look)) {
    choices.emplace_back(none);
    fields.push_back(choiceField(word, choices, ""));
  }
  std::map<std::string, std::vector<Field>> labels;
  for (const std::string section : {"cells", "pieces"}) {
    for (const auto& entry : look[section].items()) {
      if (entry.value().contains("label")) {
        auto& placeholders = labels[entry.value()["label"]] = fields;
        placeholders.insert(placeholders.end(), section == "cells" ? 1 : 0,
                            numberField(entry.key() + "Number", 0, most, ""));
      }
    }
  }
  for (const Json& key : look.value("prompts", Json::object())) {
    labels[key] = fields;
  }
  return labels;
}

} // namespace mangala
