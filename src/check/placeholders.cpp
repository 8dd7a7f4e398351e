#include "check/checks.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

/// Collects the names of the message's placeholders, except those inside the skipped branches.
void addNames(const Message& message, const std::vector<DroppedBranch>& skipped,
              std::set<std::string>& names) {
  for (const auto& part : message) {
    if (isPlaceholder(part)) {
      names.insert(part.text);
    }
    for (const auto& branch : part.branches) {
      if (std::ranges::count(skipped, &branch, &DroppedBranch::branch) == 0) {
        addNames(branch.message, skipped, names);
      }
    }
  }
}

/// Whether the placeholder is true or false although it is not a fact. It is then a game option, or
/// a custom argument on which the source text selects `true` or `false`.
bool isUnlistedFlag(const Tutorial& tutorial, const TextInUse& text, const std::string& name) {
  const auto& game = tutorial.pack->setup.game;
  if (const NamedValue* constant =
          game ? findNamed(game->description().constants, name) : nullptr) {
    return std::holds_alternative<bool>(constant->value);
  }
  return std::ranges::any_of(allParts(*text.source), [&](const Part* part) {
    return part->text == name && (findNamed(part->branches, "true") != nullptr ||
                                  findNamed(part->branches, "false") != nullptr);
  });
}

void checkKind(const Tutorial& tutorial, const TextInUse& text, const Part& part,
               const Placeholder& placeholder, Diagnostics& diagnostics) {
  const bool needsNumber = part.counts() || part.kind == Part::Kind::number;
  if (placeholder.isNumber ? part.kind == Part::Kind::select : needsNumber) {
    diagnostics.push_back(
        {codes::placeholderMismatch, text.placeOf(part.text),
         quote(part.text) + (placeholder.isNumber ? " is a number" : " is a word"),
         placeholder.isNumber ? "use `plural`, with `=2 {…}` for an exact number"
                              : "use `select`"});
  } else if (part.kind == Part::Kind::argument && !placeholder.isNumber &&
             !placeholder.choices.empty()) {
    diagnostics.push_back({codes::placeholderMismatch, text.placeOf(part.text),
                           fmt::format("{} would show the engine's own word, such as `{}`",
                                       quote(part.text), placeholder.choices.back()),
                           fmt::format("write `{{{}, select, {} {{…}} other {{…}}}}`", part.text,
                                       placeholder.choices.back())});
  } else if (part.kind == Part::Kind::argument && !placeholder.isNumber &&
             isUnlistedFlag(tutorial, text, part.text)) {
    diagnostics.push_back(
        {codes::placeholderMismatch, text.placeOf(part.text),
         quote(part.text) + " is a flag, and would show `true` or `false` in every language",
         fmt::format("write `{{{}, select, true {{…}} other {{…}}}}`", part.text)});
  }
}

/// The source's placeholders that the translation lacks. One that is only in a dropped branch is
/// left out, because the branch is reported.
Names droppedNames(const TextInUse& text) {
  std::set<std::string> names;
  addNames(*text.source, text.droppedBranches(), names);
  // Leave out a placeholder that is unknown, because it is reported in the source text.
  std::erase_if(names, [&](auto& name) {
    return usesPlaceholder(*text.message, name) || findNamed(text.allowed, name) == nullptr;
  });
  return {names.begin(), names.end()};
}

} // namespace

void checkPlaceholders(const Tutorial& tutorial, const TextsInUse& texts,
                       Diagnostics& diagnostics) {
  for (const auto& text : texts) {
    const Names dropped = droppedNames(text);
    bool hasUnknown = false;
    for (const Part* part : allParts(*text.message)) {
      if (!isPlaceholder(*part)) {
        continue;
      }
      if (const Placeholder* placeholder = findNamed(text.allowed, part->text)) {
        checkKind(tutorial, text, *part, *placeholder, diagnostics);
        continue;
      }
      hasUnknown = true;
      // The placeholder may belong to an example or a lesson that could not be read.
      if (!tutorial.pack->areRulesValid && text.slot != nullptr &&
          factBehind(tutorial.game(), part->text) != nullptr) {
        continue;
      }
      diagnostics.push_back(
          {codes::placeholderMismatch, text.placeOf(part->text),
           "there is no placeholder " + quote(part->text),
           dropped.empty() ? suggest(part->text, namesOf(text.allowed), "placeholders here")
                           : fmt::format("the source text has `{{{}}}`; names are not translated",
                                         join(dropped, "}`, `{"))});
    }
    if (!hasUnknown && !dropped.empty()) {
      diagnostics.push_back(
          {codes::placeholderMismatch, text.text->value,
           fmt::format("the text drops `{{{}}}`", join(dropped, "}`, `{")),
           "use each placeholder of the source text: " + patternOf(*text.source)});
    }
  }
}

void checkFractions(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics) {
  const auto seconds = tutorial.pack->setup.clockSeconds;
  // Allow half minutes, because people do say "1.5 minutes".
  if (!seconds || !tutorial.pack->setup.game || (*seconds % 30 == 0 && *seconds >= 60)) {
    return;
  }
  for (const auto& text : texts) {
    if (!usesPlaceholder(*text.message, "clockMinutes")) {
      continue;
    }
    const Numbers numbers(text.catalog->language);
    if (usesPlaceholder(fill(*text.message, {{"clockUnit", "seconds"}}, numbers), "clockMinutes")) {
      diagnostics.push_back(
          {codes::fractionalNumber, text.placeOf("clockMinutes"),
           fmt::format("`{{clockMinutes}}` would print {}", numbers.format(*seconds / 60.0)),
           "write `{clockUnit, select, minutes {… {clockMinutes} …} other {… {clockSeconds} …}}`"});
    }
  }
}

} // namespace mangala
