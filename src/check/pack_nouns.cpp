#include "check/pack_nouns.h"

#include "base/unicode.h"
#include "pack/text/sentences.h"

#include <algorithm>

namespace mangala {
namespace {

/// The first word of the text, if only spaces or `gap` come before it.
std::string_view firstWord(std::string_view text, std::string_view gap = "") {
  const auto words = wordsIn(text);
  const auto before = words.empty() ? "" : trim({text.begin(), words.front().begin()});
  return !words.empty() && (before.empty() || before == gap) ? words.front() : "";
}

std::string_view lastWord(std::string_view text) {
  const auto words = wordsIn(text);
  return !words.empty() && trim({words.back().end(), text.end()}).empty() ? words.back() : "";
}

} // namespace

PackNouns::PackNouns(const Game& game, const std::vector<TextInUse>& texts,
                     const NumberFinder& finder)
    : finder_(&finder) {
  std::map<std::string, int> places;
  for (const auto& text : texts) {
    learn(game, *text.message, places);
  }
  counted_.erase("");
  places.erase("");
  const auto commonest = std::ranges::max_element(places, {}, [](auto& use) { return use.second; });
  place_ = commonest != places.end() ? commonest->first : " ";
}

void PackNouns::learn(const Game& game, const Message& message,
                      std::map<std::string, int>& places) {
  const auto textAt = [&](std::size_t i) {
    return i < message.size() && message[i].kind == Part::Kind::text
               ? std::string_view(message[i].text)
               : "";
  };
  for (std::size_t i = 0; i < message.size(); ++i) {
    const Part& part = message[i];
    for (const auto& branch : part.branches) {
      learn(game, branch.message, places);
    }
    if (isPlaceholder(part) && isMoveNumber(game, part.text)) {
      ++places[stemOf(lastWord(textAt(i - 1)))];
      ++places[stemOf(firstWord(textAt(i + 1), "."))];
    } else if (part.kind != Part::Kind::text && part.branches.empty()) {
      // Skip words of one or two letters, which are mostly "of", "in" and the like.
      const auto word = firstWord(textAt(i + 1));
      counted_.insert(isUnspaced(word) || characterCount(word) > 2 || part.kind == Part::Kind::count
                          ? stemOf(word)
                          : "");
    }
  }
}

std::string PackNouns::stemOf(std::string_view word) const {
  return toUtf8(codePoints(finder_->folded(word)).substr(0, 3));
}

bool PackNouns::isCount(std::string_view text, std::string_view number) const {
  return counted_.contains(stemOf(firstWord({number.end(), text.end()})));
}

bool PackNouns::namesMove(std::string_view text, const TypedNumber& number) const {
  const std::string_view after(number.text.end(), text.end());
  const bool isOrdinal = number.form == TypedNumber::Form::ordinal ||
                         (number.form == TypedNumber::Form::digits && after.starts_with('.'));
  if (isOrdinal &&
      stemOf(firstWord(after, number.form == TypedNumber::Form::digits ? "." : "")) == place_) {
    return true;
  }
  return number.form != TypedNumber::Form::ordinal && !isCount(text, number.text) &&
         stemOf(lastWord({text.begin(), number.text.begin()})) == place_;
}

bool isMoveNumber(const Game& game, const std::string& placeholder) {
  const Field* fact = factBehind(game, placeholder);
  return fact != nullptr && fact->textOnly && fact->kind == Field::Kind::number;
}

} // namespace mangala
