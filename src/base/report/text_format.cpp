#include "base/report/report.h"
#include "base/table.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace mangala {
namespace {

/// Returns the first `most` characters of the text.
std::string_view head(std::string_view text, std::size_t most) {
  std::size_t end = 0;
  for (std::size_t seen = 0; end < text.size(); ++end) {
    if (startsCharacter(text[end]) && seen++ == most) {
      break;
    }
  }
  return text.substr(0, end);
}

/// The source line with the span marked under it. A long line is cut down around the span.
std::string excerpt(const Span& span, Ink ink, Palette palette) {
  constexpr std::size_t mostBefore = 80;
  constexpr std::size_t mostShown = 160;
  std::string line = printable(span.source->lineText(span.line()));
  if (trim(line).empty()) {
    return "";
  }
  std::size_t indent = span.column() - 1;
  if (indent > mostBefore) {
    line = "…" + line.substr(head(line, indent - mostBefore / 2).size());
    indent = mostBefore / 2 + 1;
  }
  if (characterCount(line) > mostShown) {
    line = std::string(head(line, mostShown)) + "…";
  }
  const auto width =
      std::clamp<std::size_t>(characterCount(span.firstLine()), 1, mostShown - indent);
  const auto gutter = [&](const std::string& label) {
    return palette.paint(Ink::faint, fmt::format("{:>5} | ", label));
  };
  return gutter(std::to_string(span.line())) + line + "\n" + gutter("") + std::string(indent, ' ') +
         palette.paint(ink, std::string(width, '^')) + "\n";
}

/// Lists the moves, or only the first few of a long list. `--format json` lists them all.
std::string someMoves(const Names& moves) {
  constexpr std::size_t mostListed = 12;
  constexpr std::size_t listedOfMany = 4;
  if (moves.size() <= mostListed) {
    return join(moves, " ");
  }
  return fmt::format("{} and {} more", join({moves.begin(), moves.begin() + listedOfMany}, " "),
                     moves.size() - listedOfMany);
}

std::string packSummary(const PackReport& pack, Palette palette) {
  Names counts{counted(pack.rules, "rule"), counted(pack.examples, "example"),
               counted(pack.lessons.size(), "lesson")};
  if (pack.puzzles > 0) {
    counts.push_back(counted(pack.puzzles, "puzzle"));
  }
  const std::string heading =
      fmt::format("{}: {} in {}\n", palette.paint(Ink::bold, printable(pack.path)), join(counts),
                  join(pack.languages));
  std::vector<Names> rows{{"lesson", "task", "passing", "failing"}};
  for (const auto& lesson : pack.lessons) {
    rows.push_back({lesson.id, lesson.task, someMoves(lesson.passing),
                    lesson.failing.empty() ? "none: " + lesson.note : someMoves(lesson.failing)});
  }
  const std::string laws =
      fmt::format("  {} tried on {}\n", counted(pack.laws, "law"), counted(pack.lawMoves, "move"));
  return heading + (pack.lessons.empty() ? "" : table(rows)) + (pack.laws > 0 ? laws : "") + "\n";
}

} // namespace

std::string renderDiagnostic(const Diagnostic& diagnostic, Palette palette) {
  const auto& [code, span, message, help] = diagnostic;
  const Ink ink = std::array{Ink::red, Ink::yellow, Ink::cyan}.at(static_cast<int>(code.severity));
  std::string text =
      fmt::format("{}:{}:{}: {}: {}\n", printable(span.source->name()), span.line(), span.column(),
                  palette.paint(ink, fmt::format("{}[{}]", severityName(code.severity), code.name)),
                  palette.paint(Ink::bold, printable(message)));
  text += excerpt(span, ink, palette);
  std::string lead = palette.paint(Ink::cyan, " help") + ": ";
  for (const auto line : split(help, "\n")) {
    text += lead + printable(line) + "\n";
    lead = "       ";
  }
  return text + "\n";
}

std::string renderText(const Report& report, Palette palette) {
  std::string text;
  for (const auto& pack : report.packs) {
    for (const auto& diagnostic : pack.diagnostics) {
      text += renderDiagnostic(diagnostic, palette);
    }
    if (countOf(pack.diagnostics, Severity::error) == 0) {
      text += packSummary(pack, palette);
    }
  }
  return text + renderVerdict(report, palette);
}

std::string renderVerdict(const Report& report, Palette palette) {
  const std::size_t notes = report.count(Severity::note);
  return fmt::format(
      "{}: {}, {}, {}{}\n",
      report.passed() ? palette.paint(Ink::green, "ok") : palette.paint(Ink::red, "failed"),
      counted(report.packs.size(), "pack"), counted(report.count(Severity::error), "error"),
      counted(report.count(Severity::warning), "warning"),
      notes > 0 ? ", " + counted(notes, "note") : "");
}

} // namespace mangala
