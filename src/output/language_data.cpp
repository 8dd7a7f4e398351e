#include "output/client_data.h"
#include "output/script.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

Json messageData(const Message& message) {
  Json parts = Json::array();
  for (const auto& part : message) {
    if (part.kind == Part::Kind::text) {
      parts.push_back(part.text);
      continue;
    }
    Json data =
        part.kind == Part::Kind::count ? Json{{"count", true}} : Json{{"argument", part.text}};
    if (part.kind == Part::Kind::number) {
      data["number"] = part.style.empty() ? "decimal" : part.style;
    }
    if (part.offset != 0) {
      data["offset"] = part.offset;
    }
    const char* counting = part.kind == Part::Kind::plural ? "plural" : "ordinal";
    for (const auto& branch : part.branches) {
      data[part.counts() ? counting : "select"][branch.name] = messageData(branch.message);
    }
    parts.push_back(std::move(data));
  }
  return parts.size() == 1 && parts[0].is_string() ? parts[0] : parts;
}

/// Returns one digit per count from 0: the index of that count's plural category.
std::string categoryTable(const Numbers& numbers, Counting counting, int counts) {
  const Names categories = numbers.pluralCategories(counting);
  std::string table;
  for (int count = 0; count < counts; ++count) {
    table += std::to_string(std::ranges::find(categories, numbers.pluralCategory(count, counting)) -
                            categories.begin());
  }
  return table;
}

bool hasOrdinals(const FinalTexts& texts) {
  return std::ranges::any_of(texts.messages, [](auto& text) {
    return std::ranges::count(allParts(text.second), Part::Kind::ordinal, &Part::kind) > 0;
  });
}

} // namespace

Json languageTraits(const std::string& code) {
  const Numbers numbers(code);
  Names digits;
  for (int digit = 0; digit <= 9; ++digit) {
    digits.push_back(numbers.format(digit));
  }
  return {{"code", code},
          {"name", nativeName(code)},
          {"direction", isRightToLeft(code) ? "rtl" : "ltr"},
          {"standard", standardLanguage(code)},
          {"script", scriptOf(code)},
          {"regions", regionsOfScript(code)},
          {"digits", digits}};
}

Json languageData(const FinalTexts& texts) {
  // A client can extend these tables: plural forms depend only on the last two digits from 100 to
  // at least 999, and ordinals on the last three digits from 1000.
  constexpr int tabulatedCounts = 200;
  constexpr int tabulatedPlaces = 2000;
  const std::string& code = texts.t.language();
  const Numbers numbers(code);
  const NumberMarks marks = numbers.marks();
  Json data = languageTraits(code);
  data["marks"] = {{"decimal", marks.decimal},       {"group", marks.group},
                   {"lastGroup", marks.lastGroup},   {"otherGroups", marks.otherGroups},
                   {"groupsFrom", marks.groupsFrom}, {"negative", marks.negative},
                   {"percent", marks.percent}};
  data["pluralCategories"] = numbers.pluralCategories();
  data["plurals"] = categoryTable(numbers, Counting::cardinal, tabulatedCounts);
  if (hasOrdinals(texts)) {
    data["ordinalCategories"] = numbers.pluralCategories(Counting::ordinal);
    data["ordinals"] = categoryTable(numbers, Counting::ordinal, tabulatedPlaces);
  }
  Json messages = objectWithCapacity(texts.messages.size());
  for (const auto& [key, message] : texts.messages) {
    addField(messages, key, messageData(message));
  }
  data["texts"] = std::move(messages);
  return data;
}

std::string languageModule(const FinalTexts& texts, std::string_view root) {
  return fmt::format("import type {{ LanguageData }} from \"{}/api/types\";\n\n"
                     "export const language: LanguageData = {};\n",
                     root, scriptLiteral(languageData(texts)));
}

} // namespace mangala
