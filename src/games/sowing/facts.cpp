#include "games/sowing/parts.h"

#include <array>

namespace mangala::sowing {
namespace {

using namespace std::string_view_literals;

constexpr std::array captureNames{none, "even"sv, "emptyPit"sv};

std::vector<Field> factFields() {
  const auto count = [](Interned name, auto meaning) {
    return numberField(name, 0, mostStones, meaning);
  };
  return {
      flagField("extraTurn", "The mover plays again"),
      choiceField("capture", {captureNames.begin(), captureNames.end()}, "The kind of capture"),
      count("captured", "Stones that the capture took from the opponent's row"),
      count("storeGain", "Growth of the mover's store, sweep included"),
      count("sown", "Stones lifted and sown"),
      flagField("skippedStore", "The sowing passed over the opponent's store"),
      choiceField("landing", {"ownPit", "ownStore", "opponentPit", "opponentStore"},
                  "Where the last stone fell"),
      count("landingCount", "Stones in that cell as the last one landed, itself included"),
      choiceField("emptyRow", {none, "mover", "opponent"}, "Whose row ran out"),
      count("swept", "Stones left in the other row at the end"),
      choiceField("sweptTo", {none, "mover", "opponent", "nobody"}, "Who got those stones"),
      count("moverScore", "Stones in the mover's store afterwards"),
      count("opponentScore", "Stones in the opponent's store afterwards"),
      textOnly(numberField("pitNumber", 1, mostPits, "The pit played, from 1 in its row")),
      endsGameField(),
      resultField(),
      count("distance", "Cells from the pit played to the last stone, less a skipped store"),
      flagField("passedStore", "The sowing went on beyond the mover's store"),
      count("facing", "Stones in the pit opposite the last stone, as it landed"),
      count("moverRow", "Stones left in the mover's row, before any sweep"),
      count("opponentRow", "Stones left in the opponent's row, before any sweep"),
      count("opponentGain", "Growth of the opponent's store, sweep included"),
  };
}

std::vector<Remark> explanations(const Rules& rules) {
  const auto quietlyIn = [](std::string_view landing) {
    return allOf({is("landing", landing), is("capture", none), is("extraTurn", false)});
  };
  const auto emptyPit = is("capture", "emptyPit"sv);
  const bool needsOpposite = rules.emptyPitCapture == EmptyPitCapture::needsOpposite;
  const bool collected = rules.remainder != Remainder::nobody;
  return {
      {"Sow", {}},
      {"SkippedStore", is("skippedStore", true), rules.skipOpponentStore},
      {"OwnPit", allOf({quietlyIn("ownPit"), atLeast("landingCount", needsOpposite ? 2 : 1)})},
      {"FacingNothing", allOf({quietlyIn("ownPit"), is("landingCount", 1)}), needsOpposite},
      {"OpponentPit", quietlyIn("opponentPit")},
      {"OwnStore", quietlyIn("ownStore")},
      {"OpponentStore", quietlyIn("opponentStore"), !rules.skipOpponentStore},
      {"ExtraTurn", is("extraTurn", true), rules.extraTurn},
      {"EvenCapture", is("capture", "even"sv), rules.evenCapture},
      {"EmptyPitCapture", allOf({emptyPit, atLeast("captured", 1)}),
       rules.emptyPitCapture != EmptyPitCapture::never},
      {"EmptyPitAlone", allOf({emptyPit, is("captured", 0)}),
       rules.emptyPitCapture == EmptyPitCapture::always},
      {"OwnRowEmpty", is("emptyRow", "mover"sv)},
      {"OpponentRowEmpty", is("emptyRow", "opponent"sv)},
      {"SweepWon", is("sweptTo", "mover"sv), collected},
      {"SweepLost", is("sweptTo", "opponent"sv), collected && rules.remainder != Remainder::mover},
      {"SweepUnclaimed", is("sweptTo", "nobody"sv), !collected},
      {"Win", is("result", "win"sv)},
      {"Draw", is("result", "draw"sv)},
      {"Loss", is("result", "loss"sv)},
  };
}

} // namespace

/// Player 1's row is at the bottom, and each store is on its owner's right.
CellLayout layoutOf(const Rules& rules) {
  CellLayout layout{.scoreCells = {rules.store(1), rules.store(2)}, .movesAreCells = true};
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const Player owner = rules.owner(cell);
    const int number = rules.pitNumber(cell);
    const int column = owner == 1 ? number : rules.pits + 1 - number;
    layout.cells.push_back(rules.isStore(cell)
                               ? FixedCell{"store", column, 0, 2, owner}
                               : FixedCell{"pit", column, owner == 1 ? 1 : 0, 1, owner, number});
  }
  return layout;
}

Description describe(const Rules& rules) {
  const bool captures = rules.evenCapture || rules.emptyPitCapture != EmptyPitCapture::never;
  return {
      .hasNotation = true,
      .layout = layoutOf(rules),
      .facts = factFields(),
      .constants = {{"pits", rules.pits},
                    {"stones", rules.stones},
                    {"totalStones", rules.totalStones()},
                    {"winningStones", rules.totalStones() / 2 + 1},
                    {"drawStones", rules.totalStones() / 2}},
      .explanations = explanations(rules),
      .hints = {{"ExtraTurn", is("extraTurn", true), rules.extraTurn},
                {"Capture", atLeast("captured", 1), captures},
                {"LastStone", is("capture", "emptyPit"sv),
                 rules.emptyPitCapture == EmptyPitCapture::always}},
      .factCells = {{{"capture", "captured"}, "capture"},
                    {{"swept", "sweptTo"}, "sweep"},
                    {{"storeGain", "passedStore", "moverScore"}, "sow", {"store"}},
                    {{"sown"}}},
  };
}

Values factsOf(const Rules& rules, const Board& before, int pit, const Turn& turn) {
  const auto role = [&](Player player) {
    if (player == nobody) {
      return "nobody"sv;
    }
    return player == turn.mover ? "mover"sv : "opponent"sv;
  };
  const int last = turn.path.back();
  const auto own = rules.isStore(last) ? "ownStore"sv : "ownPit"sv;
  const auto other = rules.isStore(last) ? "opponentStore"sv : "opponentPit"sv;
  const int store = rules.store(turn.mover);
  // These facts are measured on the path and the boards, and not taken from the rules, so that laws
  // about them test the rules.
  const Player waiting = opponent(turn.mover);
  int distance = 0;
  bool passedStore = false;
  int cell = pit;
  for (const int target : turn.path) {
    while (cell != target) {
      passedStore = passedStore || cell == rules.store(turn.mover);
      cell = (cell + 1) % rules.cells();
      distance += cell == target || cell != rules.store(waiting) ? 1 : 0;
    }
  }
  const auto row = [&](Player player) {
    const bool isSwept = turn.swept > 0 && rules.owner(turn.sweptPits.front()) == player;
    return stonesInRow(rules, turn.board, player) + (isSwept ? turn.swept : 0);
  };
  return {
      {"extraTurn", turn.extraTurn},
      {"capture", captureNames.at(static_cast<std::size_t>(turn.capture))},
      {"captured", turn.captured},
      {"storeGain", turn.board[store] - before[store]},
      {"sown", before[pit]},
      {"skippedStore", turn.skippedStore},
      {"landing", rules.owner(last) == turn.mover ? own : other},
      {"landingCount", turn.landingCount},
      {"emptyRow", turn.endsGame ? role(turn.emptySide) : none},
      {"swept", turn.swept},
      {"sweptTo", turn.swept > 0 ? role(turn.sweptTo) : none},
      {"moverScore", turn.board[store]},
      {"opponentScore", turn.board[rules.store(waiting)]},
      {"pitNumber", rules.pitNumber(pit)},
      {"distance", distance},
      {"passedStore", passedStore},
      {"facing", turn.facing},
      {"moverRow", row(turn.mover)},
      {"opponentRow", row(waiting)},
      {"opponentGain", turn.board[rules.store(waiting)] - before[rules.store(waiting)]},
  };
}

} // namespace mangala::sowing
