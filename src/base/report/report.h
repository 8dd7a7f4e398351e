#pragma once

#include "base/palette.h"
#include "base/report/diagnostic.h"
#include "base/strings.h"

namespace mangala {

struct LessonSummary {
  std::string id;
  std::string task;
  Names passing;
  Names failing;
  /// If no move fails the lesson, why that is acceptable.
  std::string note;
};

struct PackReport {
  std::string path;
  Diagnostics diagnostics;
  Names languages{};
  std::size_t rules = 0;
  std::size_t examples = 0;
  std::size_t puzzles = 0;
  std::vector<LessonSummary> lessons{};
  std::size_t laws = 0;
  /// The number of moves that the laws were tested on.
  std::size_t lawMoves = 0;
};

/// What one run of the checks found.
struct Report {
  std::vector<PackReport> packs;
  /// Warnings fail the run.
  bool strict = false;

  std::size_t count(Severity severity) const;
  bool fails(const Diagnostic& diagnostic) const;
  bool passed() const;
};

struct ReportFormat {
  std::string_view name;
  std::string (*render)(const Report& report, Palette palette);
};

const std::vector<ReportFormat>& reportFormats();

/// Formats one diagnostic in the style of a compiler error.
std::string renderDiagnostic(const Diagnostic& diagnostic, Palette palette);

/// The closing line: ok or failed, with the counts.
std::string renderVerdict(const Report& report, Palette palette);

std::string renderGithub(const Report& report, Palette palette);
std::string renderSarif(const Report& report, Palette palette);
std::string renderJunit(const Report& report, Palette palette);
std::string renderText(const Report& report, Palette palette);
std::string renderJson(const Report& report, Palette palette);

/// A comment with these words silences the codes listed after them, or all warnings if none is.
inline constexpr std::string_view silenceWords = "mangala: ignore";

/// Removes the diagnostics that a comment silences. Only a code that `canBeSilenced` is removed.
Diagnostics withoutSilenced(Diagnostics diagnostics);

} // namespace mangala
