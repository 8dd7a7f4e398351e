#include "engine/failure.h"

#include "base/strings.h"

namespace mangala {
namespace {

constexpr std::size_t longestLine = 700;

std::string readable(std::string_view details) {
  constexpr std::size_t mostLines = 40;
  const auto lines = split(details, "\r\n");
  std::string text;
  for (std::size_t i = 0; i < std::min(lines.size(), mostLines); ++i) {
    text += printable(shortened(lines[i], longestLine)) + "\n";
  }
  return lines.size() > mostLines ? text + "…\n" : text;
}

} // namespace

EngineFailure::EngineFailure(Report report)
    : Refusal(Failure{.message = "the engine failed: " + shortened(report.what, longestLine),
                      .drawing = readable(report.details)}),
      report_(std::move(report)) {}

std::optional<EngineFailure> recoverableFailureOf(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const EngineFailure& failure) {
    if (failure.report().isFatal) {
      throw;
    }
    return failure;
  }
}

} // namespace mangala
