#include "base/strings.h"
#include "check/verify/causes.h"
#include "check/verify/legal_moves.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala {
namespace {

std::string listed(const Values& values) {
  Names items;
  for (const auto& [name, value] : values) {
    items.push_back(fmt::format("`{}: {}`", name, valueText(value)));
  }
  return join(items);
}

std::string diagnosis(const Cause& cause) {
  if (cause.option) {
    return "It behaves as " + listed({*cause.option}) + ".\n";
  }
  return fmt::format(
      "No option explains it. The fields that differ: {}.\n{}", fmt::join(cause.fields, ", "),
      cause.traits.empty() ? ""
                           : "Each of those moves should have " + listed(cause.traits) + ".\n");
}

constexpr std::size_t longestShown = 200;

std::string fieldText(const AnswerJson& record, const std::string& name) {
  return record.contains(name) ? record[name].dump(-1, ' ', true).substr(0, longestShown)
                               : "(absent)";
}

std::string describeCase(const Game& game, const Exchange& smallest, const Comparison& comparison,
                         Palette palette) {
  const Outcome& ours = smallest.ours;
  const auto heading = [&](const std::string& text) {
    return "\n" + palette.paint(Ink::bold, text) + "\n";
  };
  std::string text = heading("A small case: " + compactJson(requestJson(game, ours))) +
                     game.draw(ours.before, &ours, {palette});
  text += heading("The rules: " + game.summarise(ours)) + game.draw(ours.after, &ours, {palette});
  if (const auto board = parseBoardJson(game, Json(smallest.theirs.value("board", AnswerJson())))) {
    text += heading("The engine") + game.draw(*board, nullptr, {palette});
  }
  const AnswerJson expected = outcomeJson(game, ours);
  std::vector<Names> rows;
  for (const auto& field : differingFields(game, smallest, comparison.checked)) {
    if (meansLegalMoves(game, expected, field)) {
      const auto [missing, extra] = compareLegalMoves(game, smallest);
      const auto shownList = [](const Names& moves) {
        return moves.empty() ? "(none)" : printable(shortened(join(moves), longestShown));
      };
      rows.push_back({field, "only the rules allow", shownList(missing)});
      rows.push_back({"", "only the engine allows", shownList(extra)});
    } else {
      rows.push_back({field, "rules", fieldText(expected, field)});
      rows.push_back({"", "engine", fieldText(smallest.theirs, field)});
    }
  }
  return text + "\n" + table(rows) + "\n";
}

} // namespace

std::string describeDifferences(const Setup& setup, const std::vector<Exchange>& exchanges,
                                const Comparison& comparison, const Ask& ask, Palette palette) {
  const Game& game = *setup.game;
  const auto causes = causesOf(setup, exchanges, comparison);
  std::string text = fmt::format("{}: the engine differs from {} on {} of {}.\n",
                                 palette.paint(Ink::red, "failed"), setup.id,
                                 comparison.differing.size(), counted(exchanges.size(), "move"));
  Values options;
  for (const auto& cause : causes) {
    if (cause.option) {
      options.push_back(*cause.option);
    }
  }
  if (options.size() > 1 && options.size() == causes.size()) {
    text += "It behaves as " + listed(options) + ".\n\n";
  }
  for (const auto& cause : causes) {
    if (causes.size() > 1) {
      text += palette.paint(Ink::bold,
                            fmt::format("Cause {} of {}, on {}: ", &cause - causes.data() + 1,
                                        causes.size(), counted(cause.moves.size(), "move")));
    }
    const auto showsIt = [&](const Exchange& exchange) {
      return cause.showsIn(exchange) &&
             !differingFields(game, exchange, comparison.checked).empty();
    };
    const auto clearest =
        std::ranges::find_if(cause.moves, [&](auto* move) { return showsIt(*move); });
    const Exchange& first = clearest != cause.moves.end() ? **clearest : *cause.moves.front();
    text += diagnosis(cause) +
            describeCase(game, shrink(game, first, showsIt, ask), comparison, palette);
  }
  return text;
}

std::string describeCoverage(const Comparison& comparison) {
  std::string text = comparison.checked.empty()
                         ? ""
                         : fmt::format("Checked: {}\n", fmt::join(comparison.checked, ", "));
  if (!comparison.unchecked.empty()) {
    text += fmt::format("Unchecked, since the engine never gave them: {}\n",
                        fmt::join(comparison.unchecked, ", "));
  }
  if (comparison.lacksLegalMoves) {
    text +=
        "Legal moves went unchecked. To check them, answer with `moves` too: the legal moves on "
        "the resulting board.\n";
  }
  if (!comparison.unknown.empty()) {
    text += fmt::format("Ignored, since an outcome has no such field: {}\n",
                        fmt::join(comparison.unknown, ", "));
  }
  return text;
}

} // namespace mangala
