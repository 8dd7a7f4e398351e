#include "text/typed_numbers.h"
#include "tutorial/checks.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// "Two" is no typed number inside the branch `=2`.
void collect(const Message& message, const std::string& language, const Names& branches,
             std::vector<TypedNumber>& numbers) {
  for (const auto& part : message) {
    if (part.kind == Part::Kind::text) {
      std::ranges::copy_if(
          typedNumbers(part.text, language), std::back_inserter(numbers), [&](auto& number) {
            return std::ranges::count(branches, fmt::format("={}", number.value)) == 0;
          });
    }
    for (const auto& branch : part.branches) {
      Names inner = branches;
      inner.push_back(branch.name);
      collect(branch.message, language, inner, numbers);
    }
  }
}

/// Where the number is written, at or after `from`. An escape can hide it; then it is the text.
Span placeOf(const TypedNumber& number, const Span& text, std::size_t from) {
  const auto source = text.text();
  const auto first = wordsIn(number.text).front();
  for (const auto word : wordsIn(source)) {
    const auto at = static_cast<std::size_t>(word.data() - source.data());
    const bool isSyntax =
        at > 0 && (source[at - 1] == '=' || source.substr(0, at).ends_with("{example") ||
                   source.substr(at + word.size()).starts_with(" {#"));
    if (word == first && text.offset + at >= from && !isSyntax) {
      return {text.source, text.offset + at,
              source.substr(at).starts_with(number.text) ? number.text.size() : word.size()};
    }
  }
  return text;
}

std::string advice(double value, const TextSlot& slot, const Arguments& constants) {
  constexpr std::size_t mostNamed = 3;
  Names names;
  for (const auto& [name, argument] : slot.fixed) {
    if (argument == Argument(value)) {
      names.push_back(name);
    }
  }
  if (names.empty()) {
    return "no placeholder has this value; use one if the number depends on the rules";
  }
  std::ranges::stable_sort(
      names, {}, [&](auto& name) { return std::pair(!constants.contains(name), name.size()); });
  names.resize(std::min(names.size(), mostNamed));
  return fmt::format("write `{{{}}}`, which is {} now and follows the rules",
                     join(names, "}` or `{"), value);
}

} // namespace

void checkTypedNumbers(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto& [key, slot] : tutorial.slots) {
    for (const auto& [catalog, messages] : tutorial.wordings) {
      if (!messages.contains(key) || (slot.rule == nullptr && slot.task == nullptr)) {
        continue;
      }
      std::vector<TypedNumber> numbers;
      collect(messages.at(key), catalog->language, {}, numbers);
      std::size_t from = 0;
      for (const auto& number : numbers) {
        const Span span = placeOf(number, catalog->texts.at(key).value, from);
        from = span.offset + 1;
        diagnostics.push_back({codes::literalNumber, span,
                               "the number " + quote(number.text) + " is typed into the text",
                               advice(number.value, slot, packConstants(tutorial.pack->setup))});
      }
    }
  }
}

} // namespace mangala
