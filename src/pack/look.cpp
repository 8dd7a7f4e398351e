#include "pack/look_reader.h"
#include "pack/pack_file.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

namespace mangala {
namespace {

const Names artSections{"cells", "pieces", "marks", "decor"};

const Json& lookSchema() {
  static const Json schema = Json::parse(embeddedFiles("schemas").at("look.schema.json"));
  return schema;
}

void dropReadOnly(Json& schema) {
  for (const auto& key : keysOf(schema["properties"])) {
    if (schema["properties"][key].contains("readOnly")) {
      schema["properties"].erase(key);
    }
  }
}

/// A misspelt name would otherwise be a new colour, and change nothing.
void reportUnusedColours(const Node& colours, const Json& known, const Reader& read) {
  const auto words = split(colours.span.source->text(), " \n,:[]{}\"'");
  const std::multiset<std::string_view> used(words.begin(), words.end());
  for (const Entry& entry : colours.entries) {
    if (!known.contains(entry.name) && used.count(entry.name) < 2) {
      read.report({codes::unknownKey, entry.span, "nothing has the colour " + quote(entry.name),
                   suggest(entry.name, keysOf(known), "colours")});
    }
  }
}

} // namespace

Json lookSchemaFor(const Json& look) {
  Json schema = lookSchema();
  dropReadOnly(schema);
  for (const char* entry : {"cell", "piece", "mark"}) {
    dropReadOnly(schema["definitions"][entry]);
  }
  for (const auto& section : artSections) {
    Json& entries = schema["properties"][section];
    const Json each = std::exchange(entries["additionalProperties"], false);
    entries["properties"] = Json::object();
    for (const auto& name : keysOf(look[section])) {
      entries["properties"][name] = each;
    }
  }
  for (const auto& name : keysOf(look["colours"])) {
    schema["properties"]["colours"]["properties"][name] = {{"$ref", "#/definitions/hex"}};
  }
  schema["definitions"]["shape"]["properties"]["when"]["enum"] = keysOf(look["marks"]);
  return schema;
}

Json loadLook(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics) {
  std::vector<Node> layers;
  for (const std::string& folder :
       Names{"src/pack", "src/games/" + std::string(setup.engine->name)}) {
    if (const PackFiles builtIn{folder, embeddedFiles(folder)}; hasYaml(builtIn, "look")) {
      layers.push_back(parsePackFile(builtIn, "look", diagnostics).value_or(Node()));
    }
  }
  const std::size_t own = layers.size();
  if (Diagnostics found; hasYaml(files, "look")) {
    layers.push_back(parsePackFile(files, "look", found).value_or(Node{Node::Kind::map}));
    // A look with every line commented out changes nothing.
    std::ranges::copy_if(found, std::back_inserter(diagnostics),
                         [](auto& each) { return each.code.name != codes::emptyFile.name; });
  }
  const Reader read(diagnostics);
  Json look = Json::parse(R"({"pieces":{},"steps":{},"details":{},"page":{},"words":{}})");
  // Colours come first, so that a pack's also paint the engine's shapes.
  Json colours = Json::object();
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (const Entry* entry = findNamed(layers[i].entries, "colours")) {
      if (i == own) {
        reportUnusedColours(entry->value, colours, read);
      }
      const LookReader reader(lookSchema(), colours, read);
      colours.update(reader.read(entry->value, lookSchema()["properties"]["colours"], "colours"));
      std::erase_if(layers[i].entries, [](auto& each) { return each.name == "colours"; });
    }
  }
  look["colours"] = colours;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Json schema = i == own ? lookSchemaFor(look) : lookSchema();
    look.merge_patch(LookReader(schema, colours, read).read(layers[i], schema, "look.yaml"));
  }
  for (const auto& section : artSections) {
    for (Json& entry : look[section]) {
      entry.emplace("shapes", Json::array());
      for (const auto& word : keysOf(entry.value("words", Json::object()))) {
        look["words"][word] = none;
      }
    }
  }
  return look;
}

std::map<std::string, std::vector<Field>> labelsOf(const Json& look) {
  const auto count = [](const std::string& name) {
    return numberField(name, 0, std::numeric_limits<int>::max(), "");
  };
  std::vector<Field> fields{choiceField("cell", {}, ""), count("cellNumber"), count("count")};
  for (const auto& word : keysOf(look["words"])) {
    std::set<Interned> choices{none};
    for (const Json& piece : look["pieces"]) {
      choices.emplace(piece.value("words", Json::object()).value(word, std::string(none)));
    }
    fields.push_back(choiceField(word, {choices.begin(), choices.end()}, ""));
  }
  std::map<std::string, std::vector<Field>> labels;
  for (const Json& key : look.value("prompts", Json::object())) {
    labels[key] = fields;
  }
  for (const Json& piece : look["pieces"]) {
    labels[piece.value("label", "")] = fields;
  }
  for (const auto& cell : look["cells"].items()) {
    (labels[cell.value().value("label", "")] = fields).push_back(count(cell.key() + "Number"));
  }
  labels.erase("");
  return labels;
}

} // namespace mangala
