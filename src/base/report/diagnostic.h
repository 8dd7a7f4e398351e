#pragma once

#include "base/report/codes.h"
#include "base/report/source.h"
#include "base/result.h"
#include "base/workers.h"

namespace mangala {

struct Diagnostic {
  Code code;
  Span span;
  std::string message;
  /// What to do about it. May run over several lines.
  std::string help;
};

using Diagnostics = std::vector<Diagnostic>;

/// Points at the failure's word within the span, if it has one.
inline Diagnostic diagnose(Code code, const Span& span, const Failure& failure) {
  return {code, failure.word.empty() ? span : span.narrowedTo(failure.word, failure.earlierCopies),
          failure.message, failure.help + (failure.drawing.empty() ? "" : "\n" + failure.drawing)};
}

/// `Workers::each`, with what the jobs find added in their order.
void findInEach(const Workers& workers, std::string_view doing, std::size_t count,
                Diagnostics& diagnostics,
                const std::function<void(std::size_t index, int thread, Diagnostics&)>& work);

std::string_view severityName(Severity severity);
std::size_t countOf(const Diagnostics& diagnostics, Severity severity);

/// In order of file and place, each once: an alias can repeat a fault many times. What they quote
/// of a user's text is made printable.
Diagnostics inReadingOrder(Diagnostics diagnostics);

} // namespace mangala
