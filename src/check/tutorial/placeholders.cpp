#include "check/tutorial/placeholders.h"

#include <algorithm>

namespace mangala {
namespace {

Names choicesOfFixed(const Game& game, const std::string& name) {
  if (name == "clockUnit") {
    return {"minutes", "seconds"};
  }
  const Field* fact = factBehind(game, name);
  return fact != nullptr ? wordsOf(*fact) : Names();
}

std::vector<Placeholder> allowedIn(const Tutorial& tutorial, const std::string& key,
                                   const TextSlot* slot, const Message& source) {
  auto allowed = slot != nullptr ? slot->runtime : std::vector<Placeholder>();
  if (tutorial.pack->setup.game) {
    for (const auto& [name, value] : fixedArguments(tutorial, key)) {
      const bool isNumber = std::holds_alternative<double>(value);
      allowed.push_back(
          {name, isNumber, isNumber ? Names() : choicesOfFixed(tutorial.game(), name)});
    }
  }
  const auto parts = allParts(source);
  for (const Part* part : parts) {
    if (slot == nullptr && isPlaceholder(*part) && findNamed(allowed, part->text) == nullptr) {
      allowed.push_back({part->text, std::ranges::none_of(parts, [&](const Part* other) {
                           return other->kind == Part::Kind::select && other->text == part->text;
                         })});
    }
  }
  return allowed;
}

} // namespace

Span TextInUse::placeOf(const std::string& name) const {
  const Span span = text->value.narrowedTo("{" + name + "}");
  return span.length == text->value.length ? text->value.narrowedTo(name) : span;
}

std::vector<DroppedBranch> TextInUse::droppedBranches() const {
  return mangala::droppedBranches(*source, *message, [&](const std::string& name) {
    const Placeholder* placeholder = findNamed(allowed, name);
    return placeholder != nullptr ? placeholder->choices : Names();
  });
}

std::vector<TextInUse> textsInUse(const Tutorial& tutorial, const Wording& wording) {
  const auto& sources = tutorial.source.messages;
  std::vector<TextInUse> texts;
  for (const auto& [key, message] : wording.messages) {
    if (wording.withheld.contains(key)) {
      continue;
    }
    const Message& source = sources.contains(key) ? sources.at(key) : message;
    const TextSlot* slot = tutorial.slots.contains(key) ? &tutorial.slots.at(key) : nullptr;
    texts.push_back({key, wording.catalog, &wording.catalog->texts.at(key), &message, &source, slot,
                     allowedIn(tutorial, key, slot, source)});
  }
  return texts;
}

const Field* factBehind(const Game& game, const std::string& placeholder) {
  if (findNamed(game.description().constants, placeholder) != nullptr) {
    return nullptr;
  }
  // Take the longest match, so that `lessonWordBonus` refers to `wordBonus` and not to `bonus`.
  const Field* longest = nullptr;
  for (const Field& fact : game.facts()) {
    if ((placeholder == fact.name || placeholder.ends_with(capitalised(fact.name))) &&
        (longest == nullptr || fact.name.size() > longest->name.size())) {
      longest = &fact;
    }
  }
  return longest;
}

bool usesPlaceholder(const Message& message, std::string_view name) {
  return std::ranges::any_of(allParts(message), [&](const Part* part) {
    return isPlaceholder(*part) && part->text == name;
  });
}

const Arguments& fixedArguments(const Tutorial& tutorial, const std::string& key) {
  const auto slot = tutorial.slots.find(key);
  return slot != tutorial.slots.end() ? slot->second.fixed : tutorial.constants;
}

} // namespace mangala
