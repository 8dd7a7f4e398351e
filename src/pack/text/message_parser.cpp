#include "base/double_braces.h"
#include "pack/text/icu.h"
#include "pack/text/message.h"

#include <fmt/format.h>
#include <unicode/messagepattern.h>

namespace mangala {
namespace {

constexpr std::size_t longestPattern = 10'000;
constexpr int deepestBraces = 32;

Failure unsupported(const std::string& what) {
  return {what + " is not supported",
          "use `{name}`, or `number`, `plural`, `selectordinal` or `select` after the name"};
}

/// Builds a `Message` from ICU's flat list of parts. Throws a `Failure` at an unsupported part.
class Walker {
public:
  explicit Walker(const icu::MessagePattern& pattern) : pattern_(&pattern) {}

  /// Starts at a MSG_START, and stops past its MSG_LIMIT.
  Message message() {
    Message parts;
    for (std::int32_t done = take().getLimit();;) {
      const auto& part = take();
      addText(parts, pattern_->getPatternString().tempSubStringBetween(done, part.getIndex()));
      done = part.getLimit();
      if (part.getType() == UMSGPAT_PART_TYPE_MSG_LIMIT) {
        return parts;
      }
      if (part.getType() == UMSGPAT_PART_TYPE_REPLACE_NUMBER) {
        parts.push_back({Part::Kind::count});
      } else if (part.getType() == UMSGPAT_PART_TYPE_ARG_START) {
        parts.push_back(argument(part.getArgType()));
        done = take().getLimit();
      }
    }
  }

private:
  const icu::MessagePattern::Part& take() { return pattern_->getPart(next_++); }
  bool isAt(UMessagePatternPartType type) const { return pattern_->getPartType(next_) == type; }
  bool isAtNumber() const {
    return isAt(UMSGPAT_PART_TYPE_ARG_INT) || isAt(UMSGPAT_PART_TYPE_ARG_DOUBLE);
  }
  std::string takeText() { return fromIcu(pattern_->getSubstring(take())); }

  /// Reads the name of a placeholder or a branch. Clients use the name as an object property.
  std::string takeName() {
    std::string name = takeText();
    if (name == "__proto__") {
      throw Failure{.message =
                        "`__proto__` cannot be a name, since JavaScript's objects reserve it",
                    .help = "choose another name",
                    .word = name};
    }
    return name;
  }

  static void addText(Message& parts, const icu::UnicodeString& text) {
    if (text.isEmpty() != 0) {
      return;
    }
    if (parts.empty() || parts.back().kind != Part::Kind::text) {
      parts.emplace_back();
    }
    parts.back().text += fromIcu(text);
  }

  Part number(Part part) {
    if (const std::string format = takeText(); format != "number") {
      throw unsupported("the format " + quote(format));
    }
    part.kind = Part::Kind::number;
    if (isAt(UMSGPAT_PART_TYPE_ARG_STYLE)) {
      part.style = trim(takeText());
    }
    if (!part.style.empty() && part.style != "integer" && part.style != "percent") {
      throw Failure{"the number style " + quote(part.style) + " is not supported",
                    "leave it out, or use `integer` or `percent`"};
    }
    return part;
  }

  /// Starts past an ARG_START, and stops at its ARG_LIMIT.
  Part argument(UMessagePatternArgType type) {
    if (isAt(UMSGPAT_PART_TYPE_ARG_NUMBER)) {
      throw unsupported("a numbered placeholder");
    }
    Part part{Part::Kind::argument, takeName()};
    if (type == UMSGPAT_ARG_TYPE_NONE) {
      return part;
    }
    if (type == UMSGPAT_ARG_TYPE_SIMPLE) {
      return number(std::move(part));
    }
    if (type == UMSGPAT_ARG_TYPE_CHOICE) {
      throw unsupported("`choice`");
    }
    if (isAtNumber()) {
      part.offset = pattern_->getNumericValue(take());
    }
    const auto counting =
        type == UMSGPAT_ARG_TYPE_PLURAL ? Part::Kind::plural : Part::Kind::ordinal;
    part.kind = type == UMSGPAT_ARG_TYPE_SELECT ? Part::Kind::select : counting;
    while (!isAt(UMSGPAT_PART_TYPE_ARG_LIMIT)) {
      std::string name = takeName();
      if (isAtNumber()) {
        // Adding zero turns `=-0` into `=0`, which is the branch that formatters look for.
        name = fmt::format("={}", pattern_->getNumericValue(take()) + 0.0);
      }
      if (findNamed(part.branches, name) != nullptr) {
        throw Failure{"the branch " + quote(name) + " is given twice", "keep one of them"};
      }
      part.branches.push_back({name, message()});
    }
    return part;
  }

  const icu::MessagePattern* pattern_;
  std::int32_t next_ = 0;
};

/// ICU's parser is recursive and has no useful depth limit, so deep nesting overflows the stack.
bool isTooDeep(std::string_view pattern) {
  int depth = 0;
  for (const char c : pattern) {
    depth += c == '{' ? 1 : 0;
    depth -= c == '}' && depth > 0 ? 1 : 0;
    if (depth > deepestBraces) {
      return true;
    }
  }
  return false;
}

/// Finds an apostrophe at a word's end, as in `po'}` or `d'{`, which ICU reads as opening a quote.
std::optional<Failure> strayApostrophe(std::string_view pattern) {
  for (auto at = pattern.find('\'', 1); at != std::string_view::npos;
       at = pattern.find('\'', at + 1)) {
    const bool quotes = pattern.find_first_of("{}#", at + 1) == at + 1;
    if (!quotes || std::string_view(" {'").find(pattern[at - 1]) != std::string_view::npos) {
      continue;
    }
    // The apostrophe is the cause only if the text parses once all such apostrophes are replaced.
    std::string mended(pattern);
    for (const std::string brace : {"{", "}", "#"}) {
      mended = replaceAll(std::move(mended), "'" + brace, "’" + brace);
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern parsed(toIcu(mended), nullptr, status);
    if (U_FAILURE(status)) {
      break;
    }
    const auto start = pattern.find_last_of(" {", at) + 1;
    const std::string word(pattern.substr(start, at + 2 - start));
    return Failure{.message = "the apostrophe in " + quote(word) +
                              " starts ICU quoting, which hides the braces after it",
                   .help = "double the apostrophe, or use ’",
                   .word = word};
  }
  return std::nullopt;
}

} // namespace

Result<Message> parseMessage(std::string_view pattern) {
  if (pattern.size() > longestPattern || isTooDeep(pattern)) {
    return Failure{fmt::format("a text has at most {} bytes, and braces {} deep", longestPattern,
                               deepestBraces),
                   "split it into several texts"};
  }
  UErrorCode status = U_ZERO_ERROR;
  UParseError where{};
  const icu::MessagePattern parsed(toIcu(pattern), &where, status);
  if (const auto cause = U_FAILURE(status) ? strayApostrophe(pattern) : std::nullopt) {
    return *cause;
  }
  // Check for `{{name}}` only at the brace where ICU failed. A valid branch that starts with a
  // placeholder, as in `other {{who} moved}`, is therefore not reported.
  if (U_FAILURE(status) && where.offset > 0) {
    if (const auto cause =
            doubleBracesAt(fromIcu(toIcu(pattern).tempSubString(where.offset - 1)))) {
      return *cause;
    }
  }
  if (status == U_UNMATCHED_BRACES) {
    return Failure{"a `{` is never closed", "close it, or write `'{'` for the brace itself"};
  }
  if (status == U_DEFAULT_KEYWORD_MISSING) {
    return Failure{"a `plural` or `select` has no `other` branch", "add `other {…}`"};
  }
  if (U_FAILURE(status)) {
    return Failure{"ICU cannot read the placeholder at " +
                       quote(fromIcu(icu::UnicodeString(&where.postContext[0]))),
                   "write `{name}` or `{name, plural, one {# stone} other {# stones}}`"};
  }
  try {
    return Walker(parsed).message();
  } catch (const Failure& failure) {
    return failure;
  }
}

} // namespace mangala
