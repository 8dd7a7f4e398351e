#include "base/strings.h"
#include "games/sowing/parts.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala::sowing {

std::vector<Field> optionFields() {
  // Choices are in the order of their enums.
  return {
      numberField("pits", 1, mostPits, "Pits in each player's row"),
      numberField("stones", 1, mostStones / 2, "Stones in each pit at the start"),
      flagField("firstStoneStays", "The first stone drops back into its pit, unless it is alone"),
      flagField("skipOpponentStore", "Sowing passes over the opponent's store"),
      flagField("extraTurn", "A last stone in the mover's store earns another move"),
      flagField("evenCapture", "A last stone that makes an opponent's pit even wins that pit"),
      choiceField(
          "emptyPitCapture", {"needsOpposite", "always", "never"},
          "When a last stone in an empty pit of the mover's wins itself and the pit opposite"),
      choiceField("remainder", {"emptySide", "owner", "mover", "nobody"},
                  "Who gets the stones left once a row is empty"),
  };
}

Result<Rules> rulesFrom(const Values& options) {
  const auto fields = optionFields();
  const auto flag = [&](auto name) { return std::get<bool>(valueOf(options, name)); };
  const auto choice = [&](auto name) {
    const auto& choices = findNamed(fields, name)->choices;
    return std::ranges::find(choices, std::get<std::string_view>(valueOf(options, name))) -
           choices.begin();
  };
  const Rules rules{
      .pits = std::get<int>(valueOf(options, "pits")),
      .stones = std::get<int>(valueOf(options, "stones")),
      .firstStoneStays = flag("firstStoneStays"),
      .skipOpponentStore = flag("skipOpponentStore"),
      .extraTurn = flag("extraTurn"),
      .evenCapture = flag("evenCapture"),
      .emptyPitCapture = static_cast<EmptyPitCapture>(choice("emptyPitCapture")),
      .remainder = static_cast<Remainder>(choice("remainder")),
  };
  if (rules.totalStones() > mostStones) {
    return Failure{fmt::format("these options put {} stones on the board, and {} is the most",
                               rules.totalStones(), mostStones),
                   "lower `pits` or `stones`"};
  }
  return rules;
}

} // namespace mangala::sowing
