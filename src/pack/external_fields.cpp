#include "pack/external_engine.h"

#include <fmt/format.h>

namespace mangala {
namespace {

constexpr int largestBound = 1'000'000'000;

bool isName(std::string_view text) {
  constexpr std::size_t longest = 64;
  return !text.empty() && text.size() <= longest && (text[0] < '0' || text[0] > '9') &&
         lowerCase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
             std::string::npos;
}

std::optional<Field> readChoices(const Entry& entry, const Reader& read) {
  std::vector<Interned> choices;
  for (const Node& item : entry.value.items) {
    const auto choice = read.text(&item, "a choice");
    if (choice && !isName("_" + choice->value)) {
      read.report({codes::badValue, item.span, quote(choice->value) + " cannot be a choice",
                   "texts select on it, so use ASCII letters, digits and `_`"});
    } else if (choice && std::ranges::count(choices, choice->value) > 0) {
      read.report(
          {codes::duplicateId, item.span, quote(choice->value) + " is listed twice", "remove one"});
    } else if (choice) {
      choices.emplace_back(choice->value);
    }
  }
  if (entry.value.items.empty()) {
    read.report({codes::badValue, entry.value.span, quote(entry.name) + " has no choices",
                 "list them, with `none` if it may not apply"});
  }
  return !choices.empty() && choices.size() == entry.value.items.size()
             ? std::optional(choiceField(entry.name, choices, entry.name))
             : std::nullopt;
}

std::optional<Field> readRange(const Entry& entry, const Reader& read) {
  const Keys keys = read.keys(&entry.value, "a range", {"from", "to"}, {});
  const auto least = read.number(keys["from"], "from", -largestBound, largestBound);
  const auto most = read.number(keys["to"], "to", least.value_or(-largestBound), largestBound);
  return least && most ? std::optional(numberField(entry.name, *least, *most, entry.name))
                       : std::nullopt;
}

} // namespace

bool acceptName(const Entry& entry, const Reader& read) {
  // These names are already used by outcomes, conditions, texts or every JavaScript object.
  static const Names taken{"board",        "move",         "mover",       "path",    "steps",
                           "score",        "winner",       "nextPlayer",  "result",  "endsGame",
                           "best",         "any",          "perfectPlay", "all",     "not",
                           "clockSeconds", "error",        "toString",    "valueOf", "constructor",
                           "__proto__",    "clockMinutes", "clockUnit"};
  if (!isName(entry.name)) {
    read.report({codes::badValue, entry.span, quote(entry.name) + " cannot be a name",
                 "use up to 64 ASCII letters, digits and `_`, and start with a letter"});
    return false;
  }
  if (std::ranges::count(taken, entry.name) > 0) {
    const bool isAdded = entry.name == "endsGame" || entry.name == "result";
    read.report({codes::badValue, entry.span, "the name " + quote(entry.name) + " is taken",
                 isAdded ? "remove it: every game has it, from the `winner`" : "choose another"});
    return false;
  }
  return true;
}

std::optional<Field> readField(const Entry& entry, const Reader& read) {
  if (!acceptName(entry, read)) {
    return std::nullopt;
  }
  if (entry.value.kind == Node::Kind::list) {
    return readChoices(entry, read);
  }
  if (entry.value.kind == Node::Kind::map) {
    return readRange(entry, read);
  }
  if (trim(entry.value.text) == "flag") {
    return flagField(entry.name, entry.name);
  }
  read.report({codes::badValue,
               entry.value.kind == Node::Kind::empty ? entry.span : entry.value.span,
               fmt::format("{} has no type that is known", quote(entry.name)),
               "write `flag`, a range such as `{ from: 0, to: 9 }`, or choices such as "
               "`[none, pawn]`"});
  return std::nullopt;
}

} // namespace mangala
