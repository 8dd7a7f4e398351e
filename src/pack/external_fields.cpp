#include "pack/external_engine.h"

#include <fmt/format.h>

namespace mangala {
namespace {

bool hasFormOfAName(std::string_view text) {
  constexpr std::size_t longest = 64;
  return !text.empty() && text.size() <= longest && (text[0] < '0' || text[0] > '9') &&
         lowerCase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
             std::string::npos;
}

std::optional<Field> readChoices(const Entry& entry, const Node& list, const Reader& read) {
  std::vector<Interned> choices;
  for (const Node& item : list.items) {
    const auto choice = read.text(&item, "a choice");
    if (choice && !canBeChoice(choice->value)) {
      read.report({codes::badValue, item.span, quote(choice->value) + " cannot be a choice",
                   "texts select on it, so use ASCII letters, digits and `_`"});
    } else if (choice && std::ranges::count(choices, choice->value) > 0) {
      read.report(
          {codes::duplicateId, item.span, quote(choice->value) + " is listed twice", "remove one"});
    } else if (choice) {
      choices.emplace_back(choice->value);
    }
  }
  if (list.items.empty()) {
    read.report({codes::badValue, list.span, quote(entry.name) + " has no choices",
                 "list them, with `none` if it may not apply"});
  }
  return !choices.empty() && choices.size() == list.items.size()
             ? std::optional(choiceField(entry.name, choices, entry.name))
             : std::nullopt;
}

std::optional<Field> readRange(const Entry& entry, const Keys& keys, const Reader& read) {
  const auto least = read.number(keys["from"], "from", -largestDeclared, largestDeclared);
  const auto most =
      read.number(keys["to"], "to", least.value_or(-largestDeclared), largestDeclared);
  return least && most ? std::optional(numberField(entry.name, *least, *most, entry.name))
                       : std::nullopt;
}

/// Reads `flag`, or a list of choices.
std::optional<Field> readType(const Entry& entry, const Node& type, const Reader& read) {
  if (type.kind == Node::Kind::list) {
    return readChoices(entry, type, read);
  }
  if (trim(type.text) == "flag") {
    return flagField(entry.name, entry.name);
  }
  read.report({codes::badValue, type.kind == Node::Kind::empty ? entry.span : type.span,
               fmt::format("{} has no type that is known", quote(entry.name)),
               "write `flag`, a range such as `{ from: 0, to: 9 }`, or choices such as "
               "`[none, pawn]`"});
  return std::nullopt;
}

/// Reads `{ from, to }` or `{ type }`, either of which may have `about` and `optional`.
std::optional<Field> readDescribedField(const Entry& entry, const Reader& read) {
  const bool hasType = findNamed(entry.value.entries, "type") != nullptr;
  const Keys keys = read.keys(&entry.value, hasType ? quote(entry.name) : "a range",
                              hasType ? Names{"type"} : Names{"from", "to"}, {"about", "optional"});
  auto field = hasType ? readType(entry, *keys["type"], read) : readRange(entry, keys, read);
  const auto about = read.text(keys["about"], "`about`");
  const bool isOptional = read.value(keys["optional"], flagField("optional", "")) == Value(true);
  if (field && about) {
    // Each use of the meaning adds a full stop of its own.
    const std::string words = printable(trim(about->value));
    field->meaning = words.substr(0, words.find_last_not_of('.') + 1);
  }
  if (field && isOptional &&
      (field->kind == Field::Kind::choice || field->least > 0 || field->most < 0)) {
    read.report({codes::badValue, keys["optional"]->span,
                 fmt::format("{} cannot be `false` or 0 when it is left out", quote(entry.name)),
                 "give a range that has 0 in it, or for a list of choices, add the choice `none`"});
  } else if (field) {
    field->isOptional = isOptional;
  }
  return field;
}

bool isTakenName(std::string_view name) {
  // These names are already used by outcomes, conditions, texts or every JavaScript object.
  static const Names taken{"board",        "move",         "mover",       "path",    "steps",
                           "score",        "winner",       "nextPlayer",  "result",  "endsGame",
                           "best",         "any",          "perfectPlay", "all",     "not",
                           "clockSeconds", "error",        "toString",    "valueOf", "constructor",
                           "__proto__",    "clockMinutes", "clockUnit"};
  return std::ranges::count(taken, name) > 0;
}

} // namespace

bool canBeName(std::string_view text) {
  return hasFormOfAName(text) && !isTakenName(text);
}

bool canBeChoice(std::string_view text) {
  return hasFormOfAName("_" + std::string(text));
}

bool acceptName(const Entry& entry, const Reader& read) {
  if (!hasFormOfAName(entry.name)) {
    read.report({codes::badValue, entry.span, quote(entry.name) + " cannot be a name",
                 "use up to 64 ASCII letters, digits and `_`, and start with a letter"});
    return false;
  }
  if (isTakenName(entry.name)) {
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
  return entry.value.kind == Node::Kind::map ? readDescribedField(entry, read)
                                             : readType(entry, entry.value, read);
}

} // namespace mangala
