#include "engine/field.h"

#include "base/strings.h"
#include "base/unicode.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {

Field flagField(Interned name, std::string_view meaning) {
  return {name, Field::Kind::flag, meaning};
}

Field numberField(Interned name, int least, int most, std::string_view meaning) {
  return {name, Field::Kind::number, meaning, least, most};
}

Field choiceField(Interned name, std::vector<Interned> choices, std::string_view meaning) {
  return {name, Field::Kind::choice, meaning, 0, 0, std::move(choices)};
}

Field fileField(Interned name, std::string_view meaning) {
  return {name, Field::Kind::file, meaning};
}

Field textOnly(Field field) {
  field.textOnly = true;
  return field;
}

Result<Value> parseValue(const Field& field, std::string_view typed) {
  const std::string text(trim(withAsciiForms(typed)));
  std::string help;
  if (field.kind == Field::Kind::flag) {
    const std::string word = lowerCase(text);
    const bool isOn = word == "true" || word == "yes" || word == "on";
    if (isOn || word == "false" || word == "no" || word == "off") {
      return Value(isOn);
    }
    help = "write true or false";
  } else if (field.kind == Field::Kind::number) {
    if (const auto n = parseInteger(text); n && *n >= field.least && *n <= field.most) {
      return Value(*n);
    }
    help = fmt::format("write a whole number from {} to {}", field.least, field.most);
  } else if (field.kind == Field::Kind::file) {
    if (!text.empty()) {
      return Value(std::string_view(Interned(typed)));
    }
    help = "write the name of a file";
  } else {
    for (const auto choice : field.choices) {
      if (choice == text) {
        return Value(std::string_view(choice));
      }
    }
    help = suggest(text, {field.choices.begin(), field.choices.end()}, "choices");
  }
  return Failure{fmt::format("`{}` cannot be {}", field.name, quote(text)), help};
}

std::string valueText(const Value& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::vector<Value> alternativesTo(const Field& field, const Value& value) {
  std::vector<Value> values(field.choices.begin(), field.choices.end());
  if (field.kind == Field::Kind::flag) {
    values = {false, true};
  } else if (const int* number = std::get_if<int>(&value)) {
    values = {std::max(*number - 1, field.least), std::min(*number + 1, field.most)};
  }
  std::erase(values, value);
  return values;
}

const Value& valueOf(const Values& values, std::string_view name) {
  const NamedValue* found = findNamed(values, name);
  if (found == nullptr) {
    throw std::logic_error(fmt::format("no value is named {}", name));
  }
  return found->value;
}

Values withValue(Values values, std::string_view name, const Value& value) {
  for (auto& entry : values) {
    if (entry.name == name) {
      entry.value = value;
    }
  }
  return values;
}

Json valueJson(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json valuesJson(const Values& values) {
  Json json = Json::object();
  for (const auto& [name, value] : values) {
    json[std::string(name)] = valueJson(value);
  }
  return json;
}

void to_json(Json& json, const Field& field) {
  json = {{"name", field.name}, {"type", "flag"}, {"meaning", field.meaning}};
  if (field.kind == Field::Kind::number) {
    json.update({{"type", "number"}, {"least", field.least}, {"most", field.most}});
  } else if (field.kind == Field::Kind::choice) {
    json.update({{"type", "choice"}, {"choices", field.choices}});
  } else if (field.kind == Field::Kind::file) {
    json["type"] = "file";
  }
  if (field.textOnly) {
    json["textOnly"] = true;
  }
}

} // namespace mangala
