#include "verify/findings.h"

#include "core/table.h"
#include "game/reading.h"
#include "game/record.h"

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

std::string diagnosis(const Setup& setup, const std::vector<Exchange>& exchanges,
                      const Comparison& comparison) {
  if (const auto changes = explainingOptions(setup, exchanges, comparison)) {
    return "It behaves as " + listed(*changes) + ".\n";
  }
  std::set<std::string> fields;
  for (const Exchange* exchange : comparison.differing) {
    const auto differing = differingFields(*setup.game, *exchange, comparison.checked);
    fields.insert(differing.begin(), differing.end());
  }
  const auto traits = commonTraits(exchanges, comparison);
  return fmt::format(
      "No option explains it. The fields that differ: {}.\n{}", fmt::join(fields, ", "),
      traits.empty() ? "" : "Each of those moves should have " + listed(traits) + ".\n");
}

std::string fieldText(const Record& record, const std::string& name) {
  constexpr std::size_t longest = 200;
  return record.contains(name) ? record[name].dump(-1, ' ', true).substr(0, longest) : "(absent)";
}

} // namespace

std::string describeDifference(const Setup& setup, const std::vector<Exchange>& exchanges,
                               const Comparison& comparison, const Exchange& smallest,
                               Palette palette) {
  const Game& game = *setup.game;
  const Outcome& ours = smallest.ours;
  const auto heading = [&](const std::string& text) {
    return "\n" + palette.paint(Ink::bold, text) + "\n";
  };
  std::string text = fmt::format("{}: the engine differs from {} on {} of {}.\n",
                                 palette.paint(Ink::red, "failed"), setup.id,
                                 comparison.differing.size(), counted(exchanges.size(), "move"));
  text += diagnosis(setup, exchanges, comparison);
  text += heading("A small case: " + compactJson(requestJson(game, ours))) +
          game.draw(ours.before, &ours, {palette});
  text += heading("The rules: " + game.summarise(ours)) + game.draw(ours.after, &ours, {palette});
  if (const auto board = parseBoardJson(game, Json(smallest.theirs.value("board", Record())))) {
    text += heading("The engine") + game.draw(*board, nullptr, {palette});
  }
  const Record expected = outcomeJson(game, ours);
  std::vector<Names> rows;
  for (const auto& field : differingFields(game, smallest, comparison.checked)) {
    rows.push_back({field, "rules", fieldText(expected, field)});
    rows.push_back({"", "engine", fieldText(smallest.theirs, field)});
  }
  return text + "\n" + table(rows) + "\n";
}

std::string describeCoverage(const Comparison& comparison) {
  std::string text = comparison.checked.empty()
                         ? ""
                         : fmt::format("Checked: {}\n", fmt::join(comparison.checked, ", "));
  if (!comparison.unchecked.empty()) {
    text += fmt::format("Unchecked, since the engine never gave them: {}\n",
                        fmt::join(comparison.unchecked, ", "));
  }
  if (!comparison.unknown.empty()) {
    text += fmt::format("Ignored, since an outcome has no such field: {}\n",
                        fmt::join(comparison.unknown, ", "));
  }
  return text;
}

} // namespace mangala
