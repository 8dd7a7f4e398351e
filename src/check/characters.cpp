#include "check/checks.h"
#include "pack/text/damage.h"
#include "pack/text/sentences.h"

#include <algorithm>
#include <fmt/format.h>

// Finds characters that a learner would see differently from what the author meant.
namespace mangala {
namespace {

bool isAsciiWordAt(std::string_view text, std::size_t at) {
  const std::string_view character = text.substr(std::min(at, text.size()), 1);
  return !wordsIn(character).empty();
}

void checkQuoting(const TextInUse& text, const Part& part, Diagnostics& diagnostics) {
  for (auto brace = part.text.find('{'); brace != std::string::npos;
       brace = part.text.find('{', brace + 1)) {
    const auto end = part.text.find_first_of(",}", brace);
    const std::string inside = part.text.substr(brace + 1, end - brace - 1);
    const std::string name(trim(inside));
    const bool isKnown = end != std::string::npos && findNamed(text.allowed, name) != nullptr;
    // In French `l'{name}`, the apostrophe starts a quotation by accident. In `'{name}'`, the
    // quotation is intended.
    const bool isElision = end != std::string::npos && isAsciiWordAt(part.text, brace - 1) &&
                           isAsciiWordAt(name, 0) &&
                           text.text->value.text().find("}'") == std::string_view::npos;
    if (isKnown || isElision) {
      diagnostics.push_back(
          {codes::quotedPlaceholder, text.placeOf(name),
           fmt::format("`{{{}}}` is printed as it stands, since an apostrophe before a brace "
                       "starts quoting",
                       name),
           "double the apostrophe, or use ’"});
    }
  }
}

/// Whether a `#` in the text seems to stand for a count. In `#3`, `#{number}` and `C#` it is an
/// intended character.
bool hasStrayHash(std::string_view text, bool isBeforePlaceholder) {
  for (auto at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
    const bool isMeant = isAsciiWordAt(text, at - 1) || isAsciiWordAt(text, at + 1) ||
                         (at + 1 == text.size() && isBeforePlaceholder) ||
                         text.find('{') != std::string_view::npos;
    if (!isMeant) {
      return true;
    }
  }
  return false;
}

/// `plural` is the innermost plural around the message, or null. `isDirect` says that the message
/// is a branch of that plural itself.
void checkHashes(const TextInUse& text, const Message& message, const Part* plural, bool isDirect,
                 Diagnostics& diagnostics) {
  for (const auto& part : message) {
    for (const auto& branch : part.branches) {
      checkHashes(text, branch.message, part.counts() ? &part : plural, part.counts(), diagnostics);
    }
    // Directly inside a plural's branch, a `#` that is still text must have been quoted on purpose.
    if (part.kind != Part::Kind::text || isDirect ||
        !(plural != nullptr ? part.text.find('#') != std::string::npos
                            : hasStrayHash(part.text, &part != &message.back()))) {
      continue;
    }
    const Span span = text.text->value.narrowedTo(part.text).narrowedTo("#");
    diagnostics.push_back(
        {codes::literalHash, span, "this `#` is printed as it stands",
         plural != nullptr
             ? fmt::format("it counts only directly inside a plural's branch; write `{{{}}}`",
                           plural->text)
             : "it counts only inside a `plural`; write the placeholder's name in braces"});
  }
}

} // namespace

void checkCharacters(const Tutorial& /*tutorial*/, const TextsInUse& texts,
                     Diagnostics& diagnostics) {
  for (const auto& text : texts) {
    for (const Part* part : allParts(*text.message)) {
      if (part->kind == Part::Kind::text) {
        checkQuoting(text, *part, diagnostics);
      }
    }
    checkHashes(text, *text.message, nullptr, false, diagnostics);
    if (const auto damage = damageIn(text.text->pattern.value(), text.catalog->language)) {
      diagnostics.push_back(diagnose(codes::garbledText, text.text->value, *damage));
    }
  }
}

} // namespace mangala
