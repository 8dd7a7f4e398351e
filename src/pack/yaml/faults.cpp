#include "pack/yaml/faults.h"

#include "base/double_braces.h"
#include "base/strings.h"
#include "pack/yaml/limits.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool hasContent(std::string_view line) {
  return !trim(line).empty() && !trim(line).starts_with('#');
}

std::optional<Diagnostic> tabIn(const std::shared_ptr<const Source>& source, std::size_t line) {
  const auto text = source->lineText(line);
  const auto tab = text.substr(0, text.find_first_not_of(" \t")).find('\t');
  if (tab == nowhere || !hasContent(text)) {
    return std::nullopt;
  }
  return Diagnostic{codes::yamlSyntax,
                    {source, source->lineStart(line) + tab, 1},
                    "this line is indented with a tab",
                    "YAML indents with spaces only"};
}

/// The value on a `key: value` or `- value` line; empty for other lines.
Span valueOn(const std::shared_ptr<const Source>& source, std::size_t line) {
  const auto text = source->lineText(line);
  auto start = text.find(": ");
  start = start < text.find_first_of("{[") ? start : text.find("- ");
  start = start == nowhere ? nowhere : text.find_first_not_of(' ', start + 1);
  if (start == nowhere || !hasContent(text)) {
    return {source};
  }
  return {source, source->lineStart(line) + start, trim(text.substr(start)).size()};
}

/// Whether a scalar continues onto a line that is indented no deeper than `indent`.
bool runsIntoSibling(std::string_view scalar, std::size_t indent) {
  const auto lines = split(scalar, "\n");
  return lines.size() > 1 && std::any_of(lines.begin() + 1, lines.end(), [&](auto line) {
           return line.find_first_not_of(' ') <= indent;
         });
}

std::optional<Diagnostic> openQuoteOn(const std::shared_ptr<const Source>& source,
                                      std::size_t line) {
  const Span value = valueOn(source, line);
  if (!value.text().starts_with('"') && !value.text().starts_with('\'')) {
    return std::nullopt;
  }
  const auto end = quotedEnd(source->text(), value.offset);
  const auto indent = source->lineText(line).find_first_not_of(" -");
  if (end == nowhere ||
      runsIntoSibling(source->text().substr(value.offset, end - value.offset), indent)) {
    return unclosedQuote({source, value.offset, 1});
  }
  return std::nullopt;
}

/// Whether the value starts with an ICU placeholder, as opposed to a YAML map.
bool startsWithPlaceholder(std::string_view value) {
  return value.starts_with('{') && value.find_first_of(",}") < value.find(':') &&
         value.find('}') != nowhere;
}

std::optional<Diagnostic> missingQuotesOn(const std::shared_ptr<const Source>& source,
                                          std::size_t line) {
  const Span value = valueOn(source, line);
  const auto text = value.text();
  if (text.empty() || text == "{}") {
    return std::nullopt;
  }
  if (startsWithPlaceholder(text)) {
    return unquotedText(value, "a text that starts with `{` is read as a YAML map");
  }
  const bool isBracketedWord = text[0] == '[' && text.find("] ") < text.find_first_of(",#");
  if ((isBracketedWord || std::string_view("*`%").find(text[0]) != nowhere) &&
      text.find(' ') != nowhere) {
    return unquotedText(value, fmt::format("a text cannot start with `{}`", text[0]));
  }
  if (text[0] == '"' || text[0] == '\'') {
    const auto end = quotedEnd(text, 0);
    if (end < text.size() && hasContent(text.substr(end))) {
      return Diagnostic{codes::yamlSyntax,
                        {source, value.offset + end - 1, 1},
                        "this quote ends the text, but the line goes on",
                        R"(write \" inside double quotes, and '' inside single ones)"};
    }
  } else if (text[0] != '{' && text[0] != '[' &&
             (text.find(": ") < text.find(" #") || text.ends_with(':'))) {
    return unquotedText(value.narrowedTo(":"), "this colon is read as the end of a key");
  }
  return std::nullopt;
}

/// Returns the offset of a `\"` that escapes what was meant as the closing quote, or `npos`.
std::size_t swallowingBackslash(std::string_view quoted) {
  for (auto at = quoted.find('\\'); at != nowhere; at = quoted.find('\\', at + 2)) {
    const auto after = trim(quoted.substr(std::min(at + 2, quoted.size())));
    if (quoted.substr(at).starts_with("\\\"") &&
        (after.empty() || std::string_view(",}]").find(after.front()) != nowhere)) {
      return at;
    }
  }
  return nowhere;
}

bool awaitsValue(std::string_view before) {
  const bool isInList =
      before.ends_with('[') || (before.ends_with(',') && before.find('[') != nowhere);
  return before.ends_with(':') || before == "-" || isInList;
}

/// Finds a value that needs single quotes. Move notations use `@` and `\`, and only single quotes
/// preserve both.
std::optional<Diagnostic> needsSingleQuotesOn(const std::shared_ptr<const Source>& source,
                                              std::size_t line) {
  const auto text = source->lineText(line);
  if (!hasContent(text)) {
    return std::nullopt;
  }
  const auto fault = [&](Code code, std::size_t at, const char* message) {
    return Diagnostic{
        code, {source, source->lineStart(line) + at, 1}, message, "put the value in single quotes"};
  };
  for (auto at = text.find_first_of("@\"'"); at != nowhere;
       at = text.find_first_of("@\"'", at + 1)) {
    if (!awaitsValue(trim(text.substr(0, at)))) {
      continue;
    }
    if (text[at] == '@') {
      return fault(codes::unquotedText, at, "a value cannot start with `@`");
    }
    const auto quoted = text.substr(at, quotedEnd(text, at) - at);
    if (const auto slash = swallowingBackslash(quoted); text[at] == '"' && slash != nowhere) {
      return fault(codes::yamlSyntax, at + slash, "this `\\` swallows the closing quote");
    }
    at += quoted.size() - 1;
  }
  return std::nullopt;
}

/// Finds a colour as in `{ board: #fff }`, where `#` comments out the closing bracket.
std::optional<Diagnostic> unquotedColourOn(const std::shared_ptr<const Source>& source,
                                           std::size_t line) {
  const auto text = source->lineText(line);
  const auto at = text.find(" #");
  if (at == nowhere || !hasContent(text) || text.find_first_of("{[") > at ||
      !awaitsValue(trim(text.substr(0, at))) ||
      lowerCase(text).find_first_not_of("0123456789abcdef", at + 2) < at + 5) {
    return std::nullopt;
  }
  return unquotedText({source, source->lineStart(line) + at + 1, 1}, "this `#` starts a comment");
}

/// Finds a `#` inside a multi-line unquoted text. The comment ends the text, so the parser fails on
/// the next line.
std::optional<Diagnostic> commentInsideText(const std::shared_ptr<const Source>& source,
                                            std::size_t line) {
  const auto rest = source->lineText(line);
  if (line < 2 || !rest.starts_with(' ') || trim(rest).starts_with("- ") ||
      rest.find(": ") != nowhere || trim(rest).ends_with(':')) {
    return std::nullopt;
  }
  const auto above = source->lineText(line - 1);
  const auto hash = above.find(" #");
  const auto before = trim(above.substr(0, hash));
  if (hash == nowhere || before.ends_with('"') || before.ends_with(':') ||
      std::ranges::count(before, '[') > 0) {
    return std::nullopt;
  }
  return cutByComment({source, source->lineStart(line - 1) + hash + 1, above.size() - hash - 1});
}

/// Finds common typing and pasting mistakes.
std::optional<Diagnostic> slipOn(const std::shared_ptr<const Source>& source, std::size_t line) {
  const auto text = source->lineText(line);
  const Span whole(source, source->lineStart(line), text.size());
  const auto colon = text.find(':');
  if (text.starts_with("```")) {
    return Diagnostic{codes::yamlSyntax, whole, "this is a Markdown fence", "remove the line"};
  }
  if (trim(text).starts_with("\u00A0") || text.find(":\u00A0") != nowhere) {
    return Diagnostic{codes::yamlSyntax, whole.narrowedTo("\u00A0"), "this is a no-break space",
                      "type a plain space"};
  }
  if (hasContent(text) && colon + 1 < text.size() && colon != nowhere && text[colon + 1] != ' ' &&
      trim(text.substr(0, colon)).find_first_of(" \"'") == nowhere) {
    return Diagnostic{codes::yamlSyntax, whole.narrowedTo(":"), "this colon has no space after it",
                      "add one"};
  }
  return std::nullopt;
}

std::optional<Diagnostic> faultOfLine(std::string_view text, const Span& start) {
  if (text.size() > limits::lineBytes) {
    return Diagnostic{codes::limitExceeded, start,
                      fmt::format("this line is longer than {} KiB", limits::lineBytes >> 10),
                      "break it into shorter lines"};
  }
  if (text.starts_with("<<<<<<<") || text.starts_with(">>>>>>>") || text == "=======") {
    return Diagnostic{codes::mergeConflict, start, "the file has a merge-conflict marker",
                      "keep one side of the conflict, and remove the marker lines"};
  }
  return std::nullopt;
}

} // namespace

std::size_t quotedEnd(std::string_view text, std::size_t start) {
  const char mark = text[start];
  for (std::size_t at = start + 1; at < text.size(); ++at) {
    if (mark == '"' ? text[at] == '\\' : text.substr(at).starts_with("''")) {
      ++at;
    } else if (text[at] == mark) {
      return at + 1;
    }
  }
  return nowhere;
}

Diagnostic unclosedQuote(const Span& quote) {
  return needsSingleQuotesOn(quote.source, quote.line())
      .value_or(Diagnostic{codes::yamlSyntax, quote, "this quote is never closed",
                           "close it; a text that goes on over several lines must be indented"});
}

Diagnostic unquotedText(const Span& span, const std::string& cause) {
  const Span value = valueOn(span.source, span.line());
  if (auto braces = doubleBracesAt(value.text())) {
    braces->help += ", and put the whole text in double quotes";
    return diagnose(codes::unquotedText, value, *braces);
  }
  return {codes::unquotedText, span, cause, "put the whole text in double quotes"};
}

Diagnostic cutByComment(const Span& comment) {
  return {codes::unquotedText, comment, "` #` starts a YAML comment, so the text is cut short here",
          "put the text in double quotes: with the `#` inside them if it is part of the text, or "
          "after them if it starts a comment"};
}

Diagnostic tooDeep(const Span& span) {
  return {codes::limitExceeded, span,
          fmt::format("values are nested more than {} deep", limits::nesting),
          "look for brackets that are never closed"};
}

Diagnostic tooManyValues(const Span& span) {
  return {codes::limitExceeded, span,
          fmt::format("the file holds more than {} values or lines", limits::values),
          "split the content over several packs"};
}

std::optional<Diagnostic> faultBeforeParsing(const std::shared_ptr<const Source>& source) {
  // yaml-cpp buffers every token of a bracketed value before it reports the first, so the limits
  // are checked here. The counts ignore quoting, hence the slack for brackets in texts.
  constexpr std::size_t mostOpenBrackets = 16 * limits::nesting;
  std::size_t brackets = 0;
  std::size_t values = 0;
  for (std::size_t line = 1; line <= source->lineCount(); ++line) {
    const auto text = source->lineText(line);
    const auto spanAt = [&](std::size_t at, std::size_t length) {
      return Span{source, source->lineStart(line) + at, length};
    };
    if (auto fault = faultOfLine(text, spanAt(0, 7))) {
      return fault;
    }
    bool isMarked = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char c = text[at];
      const bool opens = c == '[' || c == '{';
      const bool isIndicator =
          (c == ':' || c == '-' || c == '?') && text.substr(at + 1).starts_with(' ');
      brackets += static_cast<std::size_t>(opens);
      brackets -= (c == ']' || c == '}') && brackets > 0 ? 1 : 0;
      values += opens || isIndicator || c == ',' ? 1 : 0;
      values += static_cast<std::size_t>(isIndicator && c == ':');
      isMarked = isMarked || isIndicator;
      if (brackets > mostOpenBrackets) {
        return tooDeep(spanAt(at, 1));
      }
    }
    values += isMarked ? 0 : 1;
    if (values > limits::values) {
      return tooManyValues(spanAt(0, 1));
    }
  }
  return std::nullopt;
}

Diagnostic causeOfSyntaxError(const Span& where, const std::string& parserMessage) {
  const auto& source = where.source;
  const auto last = where.line();
  for (std::size_t line = 1; line <= last; ++line) {
    if (auto cause = openQuoteOn(source, line); cause || (cause = unquotedColourOn(source, line))) {
      return *cause;
    }
  }
  // The parser often reports an error one line late.
  for (const auto line : {last, std::max<std::size_t>(last - 1, 1)}) {
    for (const auto find : {tabIn, slipOn, needsSingleQuotesOn, missingQuotesOn}) {
      if (auto cause = find(source, line)) {
        return *cause;
      }
    }
  }
  const bool isBracket = parserMessage.find("flow") != std::string::npos;
  if (const auto cause = isBracket ? std::nullopt : commentInsideText(source, last)) {
    return *cause;
  }
  return {codes::yamlSyntax, where, "this is not valid YAML: " + parserMessage,
          isBracket
              ? "a `[` or `{` here or above is not closed, or a comma is missing"
              : "check the indentation here, and that each key has a colon and a space after it"};
}

void refuseLooseScalar(const Node& scalar, const Span& parent) {
  const Span& span = scalar.span;
  const auto first = span.line();
  const auto last = scalar.isPlain ? span.source->lineAt(span.end()) : first;
  for (auto line = first; line <= last; ++line) {
    if (auto tab = tabIn(span.source, line)) {
      throw std::move(*tab);
    }
  }
  const bool isQuoted = span.text().starts_with('"') || span.text().starts_with('\'');
  if (isQuoted && runsIntoSibling(span.text(), parent.column() - 1)) {
    throw unclosedQuote({span.source, span.offset, 1});
  }
}

} // namespace mangala
