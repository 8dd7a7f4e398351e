#include "pack/text/damage.h"
#include "pack/text/language.h"

#include <algorithm>
#include <unicode/uchar.h>

// Correct typography can look like mojibake: `×` before a no-break space has the bytes of a Hebrew
// letter, and the Czech `máš…` ends in the bytes of a rune. So nearby characters are checked too.
namespace mangala {
namespace {

/// Marks that a correct text may put directly after a word or a single letter.
constexpr std::u32string_view typography = U"\u00A0\u00AD«»‘’‚“”„‹›…–—®™·•¹²³†";

/// A position in a text, indexed by a relative offset. An offset outside the text gives 0.
struct Cursor {
  std::u32string_view text;
  std::size_t at = 0;

  char32_t operator[](int step) const {
    const std::size_t index = at + static_cast<std::size_t>(step);
    return index < text.size() ? text[index] : 0;
  }
  bool isOneOf(int step, std::u32string_view set) const {
    return set.find((*this)[step]) != std::u32string_view::npos;
  }
  bool isSmall(int step) const { return u_islower(static_cast<UChar32>((*this)[step])) != 0; }
  bool isCapital(int step) const { return u_isupper(static_cast<UChar32>((*this)[step])) != 0; }

  /// Returns how many characters from here spell one UTF-8 character in Windows-1252, or 0.
  int sequenceLength() const {
    const char32_t lead = (*this)[0];
    if (lead < U'Â' || lead > U'ð') {
      return 0;
    }
    const int length = 2 + (lead >= U'à' ? 1 : 0) + (lead == U'ð' ? 1 : 0);
    for (int step = 1; step < length; ++step) {
      const bool isLatin1 = (*this)[step] >= 0x80 && (*this)[step] <= 0xBF;
      if (!isLatin1 && !isOneOf(step, U"€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ")) {
        return 0;
      }
    }
    return length;
  }
};

/// In these languages `Å` is a word.
bool isScandinavian(const std::string& language) {
  return isOneOf(baseLanguage(language), "da nb nn no sv");
}

/// Judges a two-character sequence that is not followed by another sequence.
bool isPairDamaged(const Cursor& pair, const std::string& language) {
  // No real word switches to a capital at its last letter.
  if (pair.isSmall(-1) && !pair.isOneOf(0, U"×ß")) {
    return true;
  }
  if (!pair.isOneOf(1, typography)) {
    // Slovak has `ÄŽ` in capitals. Unlisted first characters would decode to a single letter of a
    // script such as Hebrew or Arabic, and real damage would affect a whole word.
    return pair.isOneOf(0, U"ÂÃÄÅÎÏÐÑ") && !(pair.isOneOf(0, U"Ä") && pair.isOneOf(1, U"ŠŽ") &&
                                             pair.isCapital(-1) && language == "sk");
  }
  // A word in capitals, or a letter in quotes, is not damage.
  if (pair.isCapital(-1) || pair.isOneOf(-1, typography)) {
    return false;
  }
  if (pair.isOneOf(0, U"ÄÅ") || (pair[0] == U'È' && pair.isOneOf(1, U"™›"))) {
    const bool isWord = pair.isOneOf(1, U"\u00A0") && isScandinavian(language);
    return pair.isSmall(2) && !pair.isOneOf(1, U"\u00AD") && !isWord;
  }
  return pair.isOneOf(0, U"ÂÃ");
}

bool isTripleDamaged(const Cursor& triple) {
  // The mojibake of dashes, quotes, arrows and fractions always starts with `â`.
  if (triple[0] == U'â') {
    return !triple.isOneOf(1, typography) || !triple.isSmall(-1) || triple[1] == U'„';
  }
  // Any sign may follow a no-break space, and Czech words end in `áš` and `éž`.
  const auto mayEndWord = [&](int step) {
    return triple.isOneOf(step, typography) || triple.isOneOf(step, U"šž");
  };
  return !triple.isOneOf(1, U"\u00A0") && !(mayEndWord(1) && mayEndWord(2));
}

} // namespace

std::u32string_view mojibakeIn(std::u32string_view text, const std::string& language) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Cursor here{text, at};
    const auto length = static_cast<std::size_t>(here.sequenceLength());
    if (length == 0) {
      continue;
    }
    const Cursor next{text, at + length};
    // Two sequences in a row are damage, unless each ends in typography, as in `à « Ñ »`.
    const bool isInRun = next.sequenceLength() > 0 &&
                         !(here.isOneOf(1, U"\u00A0\u00AD–") && next.isOneOf(1, typography));
    if (isInRun || length == 4 ||
        (length == 2 ? isPairDamaged(here, language) : isTripleDamaged(here))) {
      return text.substr(at, length);
    }
  }
  return {};
}

} // namespace mangala
