#include "cli/solver_limits.h"

#include "base/result.h"
#include "base/system/system.h"
#include "cli/open_pack.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double mebibyte = 1 << 20;

/// Parses a positive number followed by one of the units.
std::optional<double> amount(const Invocation& invocation, const std::string& name,
                             const std::map<std::string, double>& units, const char* examples) {
  if (!invocation.has(name)) {
    return std::nullopt;
  }
  const std::string text = lowerCase(invocation.text(name));
  const auto digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto unit = units.find(std::string(trim(text.substr(digits))));
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (unit == units.end() || end != text.c_str() + digits || number <= 0) {
    throw Refusal(Failure{fmt::format("{} cannot be {}", name, quote(invocation.text(name))),
                          fmt::format("write it as {}", examples)});
  }
  return number * unit->second;
}

std::size_t chooseMemory(const Invocation& invocation) {
  std::map<std::string, double> units{{"", mebibyte}};
  for (const std::string suffix : {"", "b", "ib"}) {
    units.insert({{"m" + suffix, mebibyte}, {"g" + suffix, 1024 * mebibyte}});
  }
  const Memory memory = memoryHere();
  const double bytes = amount(invocation, "--memory", units, "512M or 16G")
                           .value_or(std::min(memory.ofMachine / 4, 4096 * mebibyte));
  if (bytes < mebibyte) {
    throw Refusal("--memory must be at least 1M");
  }
  return static_cast<std::size_t>(std::min(bytes, memory.usable));
}

} // namespace

std::vector<Parameter> solverLimitParameters() {
  return {threadsParameter(),
          {"--memory", Arity::optional,
           "The most for tables, as 512M or 16G (default: a quarter of the machine's, up to 4G)",
           "SIZE"},
          {"--time", Arity::optional, "Stop with what is proved after so long, as 30, 5m or 1h",
           "SECONDS"},
          noCacheParameter()};
}

SolverLimits::SolverLimits(const Invocation& invocation, const Workers& workers,
                           std::function<std::string()> status)
    : threads_(workers.threads), shown_(workers.steps, "solving"),
      memoryBytes_(chooseMemory(invocation)),
      limit_(amount(invocation, "--time",
                    {{"", 1}, {"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}}, "30, 5m or 1h")
                 .value_or(HUGE_VAL)),
      deadline_(0.9 * limit_), status_(std::move(status)) {
  catchStop(false);
}

SolverSettings SolverLimits::settings() {
  return {.threads = threads_,
          .memoryBytes = memoryBytes_,
          .mayGoOn = [this](const Progress& progress) { return mayGoOn(progress); }};
}

void SolverLimits::dropReserve() {
  deadline_ = limit_;
}

void SolverLimits::useReserve() {
  deadline_ = takeStop() ? std::min(limit_, elapsed() + 1) : limit_;
}

double SolverLimits::elapsed() const {
  return Seconds(Clock::now() - start_).count();
}

bool SolverLimits::mayGoOn(const Progress& progress) {
  const double seconds = elapsed();
  if (seconds >= nextReport_) {
    nextReport_ = seconds + 0.2;
    const std::string table =
        progress.tablePieces == 0
            ? ""
            : fmt::format(", {}a table of {}", progress.isBuilding ? "building " : "",
                          progress.tablePieces);
    shown_.show(fmt::format("{} M nodes{}; {}", progress.nodes / 1'000'000, table, status_()));
  }
  return !isStopAsked() && seconds < deadline_;
}

} // namespace mangala
