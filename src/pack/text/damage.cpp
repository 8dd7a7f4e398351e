#include "pack/text/damage.h"

#include "base/unicode.h"
#include "pack/text/language.h"
#include "pack/text/mojibake.h"

#include <array>
#include <fmt/format.h>
#include <unicode/uchar.h>

namespace mangala {
namespace {

using Text = std::u32string_view;

constexpr Text digits = U"0123456789";
constexpr Text hexDigits = U"0123456789abcdefABCDEF";

bool isAny(Text text, std::size_t at, Text set) {
  return at < text.size() && set.find(text[at]) != Text::npos;
}

bool isLower(Text text, std::size_t at) {
  return at < text.size() && u_islower(static_cast<UChar32>(text[at])) != 0;
}

// Each function below returns the length of the damage that starts at `at`, or 0.

std::size_t controlCharacter(Text text, std::size_t at) {
  return !isAny(text, at, U"\n\t") && isControlOrBidi(text, at) ? 1 : 0;
}

std::size_t lostCharacter(Text text, std::size_t at) {
  const bool isInWord = text[at] == '?' && isLower(text, at - 1) && isLower(text, at + 1);
  const bool isInAddress = isInWord && text.rfind(U"://", at) != Text::npos;
  return text[at] == U'\uFFFD' || (isInWord && !isInAddress) ? 1 : 0;
}

std::size_t htmlEntity(Text text, std::size_t at) {
  constexpr Text inName = U"#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const auto end = text[at] == '&' ? text.find_first_not_of(inName, at + 1) : Text::npos;
  return isAny(text, end, U";") && end > at + 2 ? end + 1 - at : 0;
}

std::size_t escapeSequence(Text text, std::size_t at) {
  const auto hasHex = [&](std::size_t from, std::size_t count) {
    return from + count <= text.size() &&
           text.substr(from, count).find_first_not_of(hexDigits) == Text::npos;
  };
  if (text[at] == '\\' && isAny(text, at + 1, U"u") && hasHex(at + 2, 4)) {
    return 6;
  }
  if (text[at] == '\\' && isAny(text, at + 1, U"n\"'") && !isAny(text, at - 1, digits)) {
    return 2;
  }
  // Require two percent escapes in a row, because Turkish writes a percentage as %20.
  const bool isPercent = text[at] == '%' && hasHex(at + 1, 2) && isAny(text, at + 3, U"%");
  return isPercent && hasHex(at + 4, 2) && text.rfind(U"://", at) == Text::npos ? 6 : 0;
}

struct Sign {
  std::size_t (*lengthAt)(Text text, std::size_t at);
  std::string_view what;
  std::string_view help;
};

constexpr std::string_view saveAsUtf8 = "get the text again from where it came, saved as UTF-8";

constexpr std::array signs{
    Sign{controlCharacter, "controls a terminal or the writing direction", "remove it"},
    Sign{lostCharacter, "stands where a letter was lost", saveAsUtf8},
    Sign{htmlEntity, "is an HTML entity, and would be shown as it is",
         "write the character itself"},
    Sign{escapeSequence, "is an escape, and would be shown as it is", "write the character itself"},
};

bool isWrappedInQuotes(Text text) {
  constexpr Text quotes = U"\"“”„«»「」";
  const bool isInSingles = text.starts_with(U'‘') && text.ends_with(U'’');
  return text.size() > 2 && (isInSingles || (isAny(text, 0, quotes) &&
                                             text.find_first_of(quotes, 1) == text.size() - 1));
}

} // namespace

std::optional<Failure> damageIn(std::string_view text, const std::string& language) {
  const std::u32string characters = codePoints(text);
  if (const std::string part = toUtf8(mojibakeIn(characters, language)); !part.empty()) {
    return Failure{.message = quote(part) + " is UTF-8 that was read in another encoding",
                   .help = std::string(saveAsUtf8),
                   .word = part};
  }
  for (std::size_t at = 0; at < characters.size(); ++at) {
    for (const auto& [lengthAt, what, help] : signs) {
      if (const auto length = lengthAt(characters, at)) {
        const std::string part = toUtf8(characters.substr(at, length));
        const std::string name =
            lengthAt == controlCharacter ? codePointName(characters[at]) : quote(part);
        return Failure{
            .message = fmt::format("{} {}", name, what), .help = std::string(help), .word = part};
      }
    }
  }
  // Windows-1254 decoded as Windows-1252 turns ı, ş and ğ into these letters.
  if (const auto at = characters.find_first_of(U"ýþðÝÞÐ");
      at != Text::npos && baseLanguage(language) == "tr") {
    const std::string letter = toUtf8(characters.substr(at, 1));
    return Failure{.message =
                       quote(letter) + " is a Turkish letter that was read in another encoding",
                   .help = std::string(saveAsUtf8),
                   .word = letter};
  }
  if (isWrappedInQuotes(characters)) {
    return Failure{"the whole text is in quotes, which would be shown with it",
                   "remove them; YAML knows only straight quotes"};
  }
  return std::nullopt;
}

} // namespace mangala
