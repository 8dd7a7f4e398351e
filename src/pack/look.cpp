#include "pack/look_art.h"
#include "pack/pack_file.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

namespace mangala {
namespace {

constexpr int marginForNames = 34;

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

bool hasValue(const Node& node, const std::string& text) {
  return node.text == text ||
         std::ranges::any_of(node.items, [&](auto& item) { return hasValue(item, text); }) ||
         std::ranges::any_of(node.entries, [&](auto& each) { return hasValue(each.value, text); });
}

/// Moves a layer's `colours` into `colours`. Reports a new colour of the pack's that nothing uses,
/// because its name is probably misspelt.
void takeColours(Node& layer, bool isOfPack, Json& colours, LookSources& sources,
                 const Reader& read) {
  const Entry* section = findNamed(layer.entries, "colours");
  if (section == nullptr) {
    return;
  }
  const Json given = LookReader(lookSchema(), colours, sources, read)
                         .read(section->value, lookSchema()["properties"]["colours"], "colours");
  for (const Entry& entry : section->value.entries) {
    if (isOfPack && given.contains(entry.name) && !colours.contains(entry.name) &&
        !hasValue(layer, entry.name)) {
      read.report({codes::unknownKey, entry.span, "nothing has the colour " + quote(entry.name),
                   suggest(entry.name, keysOf(colours), "colours")});
    }
  }
  colours.update(given);
  std::erase_if(layer.entries, [](auto& each) { return each.name == "colours"; });
}

std::vector<Node> builtInLayers(const Setup& setup, Diagnostics& diagnostics) {
  std::vector<Node> layers;
  const bool isDeclared = setup.isDeclaredByPack();
  for (const std::string& folder :
       Names{"src/pack", isDeclared ? "src/engine/external" : "",
             "src/games/" +
                 (setup.external ? setup.external->drawnLike : std::string(setup.engine->name))}) {
    if (const PackFiles builtIn{folder, embeddedFiles(folder)}; hasYaml(builtIn, "look")) {
      layers.push_back(parsePackFile(builtIn, "look", diagnostics).value_or(Node()));
    }
  }
  // The cards are many, so only a look that has somewhere to put them gets them.
  if (setup.game &&
      (!setup.game->layout().zones.empty() ||
       std::ranges::count(setup.game->layout().cells, "card", &FixedCell::kind) > 0)) {
    const PackFiles cards{"src/pack/cards", embeddedFiles("src/pack/cards")};
    layers.push_back(parsePackFile(cards, "look", diagnostics).value_or(Node()));
  }
  return layers;
}

void reportMissing(const Node& layer, const Reader& read, const char* section,
                   const std::string& what, const std::string& help) {
  const Entry* entry = findNamed(layer.entries, section);
  read.report({codes::missingKey, entry != nullptr ? entry->span : layer.span, what, help});
}

void checkCellSizes(const Setup& setup, const Node& layer, const Reader& read, Json& look) {
  for (const FixedCell& cell : setup.game ? setup.game->layout().cells : std::vector<FixedCell>()) {
    if (!look["cells"].value(std::string(cell.kind), Json()).contains("size")) {
      reportMissing(layer, read, "cells", "the look has no `size` for the cell " + quote(cell.kind),
                    "give that kind a `size` and `shapes` under `cells`; " +
                        suggest(cell.kind, keysOf(look["cells"]), "kinds"));
    }
  }
}

/// Changes the default spacing and margin for named edges and for hexagons.
void fitBoardTo(const CellLayout& layout, Json& board) {
  if (!layout.columnNames.empty()) {
    board["margin"] = {marginForNames, marginForNames};
  }
  if (layout.isHex) {
    // The rows of hexagons interlock, so they lie √3/2 of a cell's width apart, and the first and
    // the last row stand out further.
    constexpr int overhang = 12;
    board["spacing"] = {80, 69.28};
    board["margin"][1] = board["margin"][1].get<int>() + overhang;
  }
}

/// Makes each zone's name a kind of cell, which is as large as a card. In a game with a board and
/// no hands, a zone's cell is as large as a cell of the board instead.
void completeZones(const CellLayout& layout, Json& look) {
  Json& cells = look["cells"];
  const bool holdsCards =
      layout.cells.empty() || std::ranges::count(layout.zones, ZoneType::hand, &Zone::type) > 0;
  for (const Zone& zone : layout.zones) {
    Json art = cells["card"];
    if (const Json size =
            holdsCards ? Json()
                       : cells.value(std::string(layout.cells[0].kind), art).value("size", Json());
        size.is_array()) {
      art["size"] = Json::array({std::min(size[0], size[1]), std::min(size[0], size[1])});
    }
    if (zone.type == ZoneType::hand) {
      art["shapes"] = Json::array();
    }
    art.update(cells.value(std::string(zone.name), Json::object()));
    cells[std::string(zone.name)] = std::move(art);
  }
}

/// Makes each piece's kind available to labels, and reports what the look uses but does not define.
void completeDeclaredLook(const Node& layer, const Reader& read, Json& look) {
  for (const auto& kind : keysOf(look["pieces"])) {
    look["pieces"][kind]["words"].emplace("piece", kind);
  }
  const auto report = std::bind_front(reportMissing, std::cref(layer), std::cref(read));
  for (const auto& kind : look.value("players", Names())) {
    if (!look["pieces"].contains(kind)) {
      report("players", "the look has no piece " + quote(kind),
             suggest(kind, keysOf(look["pieces"]), "pieces"));
    }
  }
  if (look.contains("prompts") && look["prompts"].size() != 2) {
    report("prompts", "`prompts` needs both `cell` and `move`", "give the key of a text for each");
  }
}

void allowName(Json& schema, const char* definition, const std::string& name) {
  Json& names = schema["definitions"][definition]["enum"];
  if (std::ranges::find(names, Json(name)) == names.end()) {
    names.push_back(name);
  }
}

/// Lets a definition of the schema take the name of each entry in a section of the layer.
void allowNamesIn(const Node& layer, const char* section, const char* definition, Json& schema) {
  if (const Entry* entries = findNamed(layer.entries, section)) {
    for (const Entry& entry : entries->value.entries) {
      allowName(schema, definition, entry.name);
    }
  }
}

} // namespace

std::vector<Interned> pieceKinds(const PackFiles& files, const Setup& setup) {
  Diagnostics reportedElsewhere;
  std::vector<Node> layers = builtInLayers(setup, reportedElsewhere);
  layers.push_back(parseOptionalFile(files, "look", reportedElsewhere).value_or(Node()));
  std::set<Interned> kinds;
  for (const Node& layer : layers) {
    if (const Entry* pieces = findNamed(layer.entries, "pieces")) {
      std::ranges::for_each(pieces->value.entries, [&](auto& piece) { kinds.emplace(piece.name); });
    }
  }
  std::erase_if(kinds, [](Interned kind) { return kind.starts_with("x-"); });
  return {kinds.begin(), kinds.end()};
}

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
  schema["definitions"]["markName"]["enum"] = keysOf(look["marks"]);
  for (const char* section : {"marks", "cells"}) {
    std::ranges::for_each(keysOf(look[section]),
                          [&](auto& name) { allowName(schema, "markOrCellName", name); });
  }
  return schema;
}

Json loadLook(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics,
              TracedLook* traced) {
  std::vector<Node> layers = builtInLayers(setup, diagnostics);
  const bool isDeclared = setup.isDeclaredByPack();
  const std::size_t packLayer = layers.size();
  if (hasYaml(files, "look")) {
    layers.push_back(parseOptionalFile(files, "look", diagnostics).value_or(Node{Node::Kind::map}));
  }
  if (isDeclared) {
    // `layout` is part of the game's description, so `readLayout` has already read it.
    std::erase_if(layers.back().entries, [](auto& each) { return each.name == "layout"; });
  }
  const Reader read(diagnostics);
  LookSources sources{{files, read}};
  if (layers.size() > packLayer) {
    sources.packFile = layers.back().span.source.get();
    traceColours(layers.back(), sources);
  }
  Json look = Json::parse(R"({"pieces":{},"steps":{},"details":{},"page":{},"words":{}})");
  // Read all colours first, so that a pack's colours also apply to the engine's shapes.
  Json colours = Json::object();
  Json engineSchema = lookSchema();
  for (std::size_t i = 0; i < layers.size(); ++i) {
    takeColours(layers[i], i == packLayer, colours, sources, read);
    if (isDeclared || i != packLayer) {
      allowNamesIn(layers[i], "marks", "markName", engineSchema);
      allowNamesIn(layers[i], "marks", "markOrCellName", engineSchema);
      allowNamesIn(layers[i], "cells", "markOrCellName", engineSchema);
    }
  }
  for (const Zone& zone : setup.game ? setup.game->layout().zones : std::vector<Zone>()) {
    allowName(engineSchema, "markOrCellName", std::string(zone.name));
  }
  look["colours"] = colours;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Json schema = i == packLayer && !isDeclared ? lookSchemaFor(look) : engineSchema;
    look.merge_patch(
        LookReader(schema, colours, sources, read).read(layers[i], schema, "look.yaml"));
    if (i == 0 && setup.game) {
      fitBoardTo(setup.game->layout(), look["board"]);
    }
  }
  if (setup.game) {
    completeZones(setup.game->layout(), look);
  }
  checkCellSizes(setup, layers.back(), read, look);
  if (isDeclared) {
    completeDeclaredLook(layers.back(), read, look);
  }
  for (const auto& section : artSections) {
    for (Json& entry : look[section]) {
      entry.emplace("shapes", Json::array());
      for (const auto& word : keysOf(entry.value("words", Json::object()))) {
        look["words"][word] = none;
      }
    }
  }
  if (sources.packFile != nullptr) {
    layBoardImage(layers.back(), look);
    if (traced != nullptr) {
      *traced = {std::make_shared<Json>(look), std::move(sources.origins)};
    }
    gatherArt(sources.art, look);
  }
  return look;
}

std::map<std::string, std::vector<Field>> labelsOf(const Json& look) {
  const auto count = [](const std::string& name) {
    return numberField(name, 0, std::numeric_limits<int>::max(), "");
  };
  std::vector<Field> fields{choiceField("cell", {}, ""),
                            count("cellNumber"),
                            count("count"),
                            count("column"),
                            count("row"),
                            count("numeral")};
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
    auto& label = labels[piece.value("label", "")] = fields;
    if (findNamed(fields, "letter") == nullptr) {
      label.push_back(choiceField("letter", {}, ""));
    }
  }
  for (const auto& cell : look["cells"].items()) {
    (labels[cell.value().value("label", "")] = fields).push_back(count(cell.key() + "Number"));
  }
  for (const Json& mark : look["marks"]) {
    labels[mark.value("legend", "")];
  }
  const Json texts = look.value("texts", Json::object());
  for (const auto& text : texts.items()) {
    auto& placeholders = labels[text.key()];
    for (const auto& each : text.value().items()) {
      placeholders.push_back(each.value() == "number" ? count(each.key())
                                                      : choiceField(each.key(), {}, ""));
    }
  }
  labels[look.value("roll", "")];
  labels.erase("");
  return labels;
}

} // namespace mangala
