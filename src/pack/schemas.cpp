#include "base/checksum.h"
#include "engine/description.h"
#include "pack/external_engine.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// `number` is the schema to use if the field is a number.
Json schemaOf(const Field& field, const Json& number) {
  Json schema{{"description", field.meaning}};
  if (field.kind == Field::Kind::choice) {
    schema["enum"] = field.choices;
  } else if (field.kind == Field::Kind::file) {
    schema["type"] = "string";
  } else {
    schema.update(field.kind == Field::Kind::flag ? Json{{"type", "boolean"}} : number);
  }
  return schema;
}

void narrowGame(const Setup& setup, Json& schema) {
  const Engine& engine = *setup.engine;
  if (!setup.external) {
    schema["properties"]["engine"]["enum"] = Json::array({engine.name});
    for (const auto& key : externalEngineKeys) {
      schema["properties"].erase(key);
    }
  }
  if (setup.isDeclaredByPack()) {
    return;
  }
  Json& options = schema["properties"]["options"];
  options.update({{"required", namesOf(engine.options)},
                  {"properties", Json::object()},
                  {"additionalProperties", false}});
  for (const Field& option : engine.options) {
    options["properties"][std::string(option.name)] = schemaOf(
        option, {{"type", "integer"}, {"minimum", option.least}, {"maximum", option.most}});
  }
  if (!engine.options.empty()) {
    schema["required"].push_back("options");
  }
}

void narrowRules(const Setup& setup, Json& schema) {
  Json& definitions = schema["definitions"];
  const Json amount{{"allOf", Json::array({{{"$ref", "#/definitions/amount"}}})}};
  const auto add = [&](const char* user, const Field& fact) {
    definitions[user]["properties"][std::string(fact.name)] = schemaOf(fact, amount);
    definitions[user]["additionalProperties"] = false;
  };
  for (const Field& fact : setup.game->facts()) {
    add("claim", fact);
    if (!fact.textOnly) {
      add("condition", fact);
    }
  }
  for (const Field& fact : provedFields()) {
    add("condition", fact);
  }
  Names taught = namesOf(setup.engine->options);
  taught.emplace_back("clockSeconds");
  definitions["rule"]["properties"]["teaches"]["items"] = {{"enum", taught}};
  if (!setup.external) {
    definitions["example"]["properties"].erase("player");
    definitions["rule"]["properties"]["forbidden"]["items"]["properties"].erase("player");
  }
  if (setup.game->description().hasNotation) {
    definitions["board"]["type"] = {"string", "array"};
    definitions["board"]["items"] = {{"type", {"integer", "string", "array"}}};
  }
}

} // namespace

Files schemasFor(const Setup& setup) {
  Files files;
  for (const auto& [name, text] : embeddedFiles("schemas")) {
    Json schema = Json::parse(text);
    if (name == "game.schema.json") {
      narrowGame(setup, schema);
    } else if (name == "rules.schema.json") {
      narrowRules(setup, schema);
    } else if (name == "look.schema.json" && !setup.isDeclaredByPack()) {
      Diagnostics ignored;
      schema = lookSchemaFor(loadLook({}, setup, ignored));
    }
    schema["$comment"] = blankChecksum;
    files[".schemas/" + name] = withChecksum(prettyJson(schema) + "\n");
  }
  return files;
}

} // namespace mangala
