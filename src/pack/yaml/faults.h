#pragma once

#include "pack/yaml/yaml.h"

/// Finds the real cause of trouble in a YAML file, where the parser names a symptom or nothing.
namespace mangala {

/// What must be caught before the parser runs: conflict markers, and input that would exhaust it.
std::optional<Diagnostic> faultBeforeParsing(const std::shared_ptr<const Source>& source);

/// Explains a parser error.
Diagnostic causeOfSyntaxError(const Span& where, const std::string& parserMessage);

/// Throws if a scalar in a block was accepted only because the parser is lax.
void refuseLooseScalar(const Node& scalar, const Span& parent);

/// The offset just past the quote that closes the one at `start`, or `npos`.
std::size_t quotedEnd(std::string_view text, std::size_t start);

Diagnostic unclosedQuote(const Span& quote);
/// If the span's line has a text that starts with i18next's `{{name}}`, that is named as the cause.
Diagnostic unquotedText(const Span& span, const std::string& cause);
/// `comment` is what YAML took for one, after an unquoted text.
Diagnostic cutByComment(const Span& comment);
Diagnostic tooDeep(const Span& span);
Diagnostic tooManyValues(const Span& span);

} // namespace mangala
