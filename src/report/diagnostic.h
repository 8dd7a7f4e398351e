#pragma once

#include "core/result.h"
#include "report/codes.h"
#include "report/source.h"

namespace mangala {

struct Diagnostic {
  Code code;
  Span span;
  std::string message;
  /// What to do about it. May run over several lines.
  std::string help;
};

using Diagnostics = std::vector<Diagnostic>;

inline Diagnostic diagnose(Code code, Span span, const Failure& failure) {
  return {code, std::move(span), failure.message,
          failure.help + (failure.drawing.empty() ? "" : "\n" + failure.drawing)};
}

std::string_view severityName(Severity severity);
std::size_t countOf(const Diagnostics& diagnostics, Severity severity);

/// In order of file and place, each once: an alias can repeat a fault many times.
Diagnostics inReadingOrder(Diagnostics diagnostics);

} // namespace mangala
