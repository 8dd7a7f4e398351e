#pragma once

#include "pack/yaml/yaml.h"

/// Finds the real cause of a YAML error, where the parser reports only a symptom, or nothing.
namespace mangala {

/// Finds what must be caught before parsing: conflict markers, and input too large or too deep.
std::optional<Diagnostic> faultBeforeParsing(const std::shared_ptr<const Source>& source);

/// Explains a parser error.
Diagnostic causeOfSyntaxError(const Span& where, const std::string& parserMessage);

/// Throws if a block scalar is invalid YAML that yaml-cpp accepted anyway.
void refuseLooseScalar(const Node& scalar, const Span& parent);

/// Returns the offset just past the closing quote of the string that opens at `start`, or `npos`.
std::size_t quotedEnd(std::string_view text, std::size_t start);

Diagnostic unclosedQuote(const Span& quote);
/// If the text on the span's line starts with i18next's `{{name}}`, reports that as the cause.
Diagnostic unquotedText(const Span& span, const std::string& cause);
/// Reports an unquoted text that was cut short, because YAML read its end as `comment`.
Diagnostic cutByComment(const Span& comment);
Diagnostic tooDeep(const Span& span);
Diagnostic tooManyValues(const Span& span);

} // namespace mangala
