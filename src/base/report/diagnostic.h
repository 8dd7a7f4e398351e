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
  /// How to fix the problem. May have several lines.
  std::string help;
};

using Diagnostics = std::vector<Diagnostic>;

/// Turns a failure into a diagnostic. If the failure names a `word`, the span is narrowed to it.
inline Diagnostic diagnose(Code code, const Span& span, const Failure& failure) {
  return {code, failure.word.empty() ? span : span.narrowedTo(failure.word, failure.earlierCopies),
          failure.message, failure.help + (failure.drawing.empty() ? "" : "\n" + failure.drawing)};
}

/// Like `Workers::each`, and appends each job's diagnostics to `diagnostics` in index order.
void findInEach(const Workers& workers, std::string_view doing, std::size_t count,
                Diagnostics& diagnostics,
                const std::function<void(std::size_t index, int thread, Diagnostics&)>& work);

std::string_view severityName(Severity severity);
std::size_t countOf(const Diagnostics& diagnostics, Severity severity);

/// Sorts by file and position, removes duplicates (a YAML alias can repeat a problem many times),
/// and makes any quoted user text printable.
Diagnostics inReadingOrder(Diagnostics diagnostics);

} // namespace mangala
