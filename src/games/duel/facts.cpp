#include "games/duel/parts.h"

#include <algorithm>
#include <numeric>

namespace mangala::duel {
namespace {

using namespace std::string_view_literals;
using Kind = Event::Kind;

/// The number of cells in the largest grid.
constexpr int mostCells = 2 * 12 * 10;

int sizeOf(const Cells& cells) {
  return static_cast<int>(cells.size());
}

/// Returns the cells of all the move's events of one kind.
Cells cellsOf(const Played& played, Kind kind) {
  Cells cells;
  for (const Event& event : played.events) {
    cells.insert(cells.end(), event.cells.begin(),
                 event.kind == kind ? event.cells.end() : event.cells.begin());
  }
  return cells;
}

/// One board's active blocks.
struct Actives {
  int reserves = 0;
  int swords = 0;
  int shields = 0;
  int characters = 0;

  int inMatches() const { return reserves + swords + shields; }
};

Actives activesOn(const Rules& rules, const Grid& grid, int owner) {
  Actives found;
  for (int cell = owner * rules.cellsEach(); cell < (owner + 1) * rules.cellsEach(); ++cell) {
    const int kind = isActive(grid[cell]) ? kindOf(grid[cell]) : gap;
    found.reserves += kind > gap && kind <= reserveKinds ? 1 : 0;
    found.swords += kind == sword ? 1 : 0;
    found.shields += kind == shield ? 1 : 0;
    found.characters += kind == character ? 1 : 0;
  }
  return found;
}

/// The matches that the move made, or made larger.
struct NewMatches {
  int count = 0;
  /// The largest match's size and kind. A tie goes to the highest kind.
  std::pair<int, int> sizeAndKind{0, gap};
  bool hasCharacters = false;
  int dormant = 0;
};

NewMatches newMatchesOf(const Rules& rules, const Played& played, int mover, const Cells& matched) {
  const Grid& grid = played.board.grid;
  NewMatches found;
  for (const Cells& match : matchesOn(rules, grid, mover)) {
    found.dormant += static_cast<int>(
        std::ranges::count_if(match, [&](int cell) { return !isActive(grid[cell]); }));
    if (std::ranges::find_first_of(match, matched) != match.end()) {
      ++found.count;
      found.sizeAndKind = std::max(found.sizeAndKind, {sizeOf(match), kindOf(grid[match[0]])});
      found.hasCharacters = found.hasCharacters || grid[match[0]] == activeCharacter;
    }
  }
  return found;
}

int reservesOf(const Fighter& fighter) {
  return std::accumulate(fighter.reserves.begin(), fighter.reserves.end(), 0);
}

std::vector<Field> factFields(const Rules& rules) {
  const auto blocks = [](Interned name, std::string_view meaning) {
    return numberField(name, 0, mostCells, meaning);
  };
  std::vector<Interned> kinds = kindNames;
  kinds.insert(kinds.begin(), none);
  return {choiceField("action", verbNames, "The kind of move"),
          choiceField("character", characterNames, "The mover's"),
          numberField("cost", 0, 1, "Moves that it cost, after any refund"),
          numberField("movesLeft", 0, rules.movesATurn, "The mover's, afterwards"),
          flagField("turnEnds", "It is now the opponent's turn"),
          blocks("matches", "Matches that it made, or made larger"),
          blocks("largestMatch", "Blocks in the largest of those"),
          choiceField("matchKind", kinds, "Its kind"),
          flagField("characterMatch", "One of those is of character blocks"),
          blocks("dormant", "The mover's inactive blocks that are in a match afterwards"),
          blocks("waiting", "The mover's active blocks before it, character blocks apart"),
          blocks("resolved", "Blocks that resolved and disappeared"),
          blocks("swords", "Of those, the swords"),
          blocks("shieldBlocks", "Of those, the shields"),
          blocks("reserveBlocks", "Of those, the other kinds"),
          blocks("shieldGain", "What the mover's shield gained"),
          blocks("reserveGain", "What the mover's reserves gained"),
          blocks("shieldLoss", "What the opponent's shield lost"),
          blocks("absorbed", "Karm's blocks that were used up on the damage"),
          numberField("damage", -mostCells, mostCells, "Health that the opponent lost"),
          numberField("dealt", 0, mostPoints, "The three together, each block at `absorbs`"),
          numberField("opponentHealth", 0, rules.health, "Afterwards"),
          numberField("opponentShield", 0, mostPoints, "Afterwards"),
          blocks("chargedBefore", "The mover's active character blocks before it"),
          blocks("charged", "The same afterwards"),
          blocks("afloat", "Of those, the ones that could sink further"),
          blocks("opponentCharged", "The opponent's active character blocks afterwards"),
          blocks("destroyed", "Inactive blocks that a blast destroyed"),
          blocks("spoiled", "How many fewer active blocks the opponent has, absorbing apart"),
          blocks("gaps", "Cells that chance must now fill"),
          blocks("newBlocks", "Blocks that chance brought")};
}

} // namespace

Description describe(const Rules& rules) {
  const auto action = [](std::string_view name) { return is("action", name); };
  const auto some = [](std::string_view fact) { return atLeast(fact, 1); };
  const auto plays = [&](Character each) { return std::ranges::count(rules.characters, each) > 0; };
  const auto wins = is("result", "win"sv);
  const auto isRefunded = allOf({anyOf({action("swap"), action("delete")}), is("cost", 0)});
  const auto sinks = allOf({action("resolve"), some("charged")});
  return {
      .layout = layoutOf(rules),
      .facts = factFields(rules),
      .constants = {{"columns", rules.columns},
                    {"depth", rules.depth},
                    {"health", rules.health},
                    {"movesATurn", rules.movesATurn},
                    {"absorbs", rules.absorbs},
                    {"first", characterNames[static_cast<std::size_t>(rules.characters[0])]},
                    {"second", characterNames[static_cast<std::size_t>(rules.characters[1])]},
                    {"matchSize", matchSize},
                    {"blastCells", blastCells},
                    {"blockWeight", blockOdds.front().weight},
                    {"characterWeight", blockOdds.back().weight},
                    {"totalWeight", totalWeight}},
      .explanations = {{"Deal", action("deal")},
                       {"Swap", action("swap")},
                       {"Delete", action("delete")},
                       {"Activate", action("activate")},
                       {"Blast", action("blast"), plays(Character::koray)},
                       {"Spoil", some("spoiled")},
                       {"Resolve", action("resolve")},
                       {"Sink", sinks, plays(Character::karm)},
                       {"Reserve", some("reserveGain")},
                       {"Shield", some("shieldGain")},
                       {"Strike", some("swords")},
                       {"Absorb", some("absorbed"), plays(Character::karm)},
                       {"Fill", action("fill")},
                       {"Match", some("matches")},
                       {"Refund", isRefunded},
                       {"TurnEnds", is("turnEnds", true)},
                       {"Win", wins}},
      .hints = {{"Swords", is("matchKind", "sword"sv)},
                {"Free", isRefunded},
                {"Match", allOf({some("matches"), negation(action("resolve"))})},
                {"SpoilMatch", atLeast("spoiled", matchSize)},
                {"Spoil", some("spoiled")},
                {"Activate", action("activate")}},
      .factCells = {{{"spoiled"}, "spoil"},
                    {{"matches", "matchKind", "largestMatch", "characterMatch", "cost"}, "match"}}};
}

Values factsOf(const Rules& rules, const Board& before, const Action& action,
               const Played& played) {
  const Board& after = played.board;
  const int mover = before.player;
  const int other = 1 - mover;
  const bool turnEnds = after.player != mover;
  const int movesLeft = turnEnds ? 0 : after.movesLeft;
  const Actives had = activesOn(rules, before.grid, mover);
  const Actives due = action.verb == Verb::resolve ? had : Actives();
  const Actives theirs = activesOn(rules, before.grid, other);
  const Actives theirsLeft = activesOn(rules, after.grid, other);
  const NewMatches made = newMatchesOf(rules, played, mover, cellsOf(played, Kind::match));
  const auto [largest, kind] = made.sizeAndKind;
  const int shieldLoss = before.fighters[other].shield - after.fighters[other].shield;
  const int absorbed = action.verb == Verb::resolve ? theirs.characters - theirsLeft.characters : 0;
  const int damage = before.fighters[other].health - after.fighters[other].health;
  return {{"action", verbNames[static_cast<std::size_t>(action.verb)]},
          {"character", characterNames[static_cast<std::size_t>(rules.characters[mover])]},
          {"cost", action.verb == Verb::end ? 0 : before.movesLeft - movesLeft},
          {"movesLeft", movesLeft},
          {"turnEnds", turnEnds},
          {"matches", made.count},
          {"largestMatch", largest},
          {"matchKind", kind == gap ? none : std::string_view(kindNames[placeOfKind(kind)])},
          {"characterMatch", made.hasCharacters},
          {"dormant", made.dormant},
          {"waiting", had.inMatches()},
          {"resolved", sizeOf(cellsOf(played, Kind::resolve))},
          {"swords", due.swords},
          {"shieldBlocks", due.shields},
          {"reserveBlocks", due.reserves},
          {"shieldGain", after.fighters[mover].shield - before.fighters[mover].shield},
          {"reserveGain", reservesOf(after.fighters[mover]) - reservesOf(before.fighters[mover])},
          {"shieldLoss", shieldLoss},
          {"absorbed", absorbed},
          {"damage", damage},
          {"dealt", shieldLoss + absorbed * rules.absorbs + damage},
          {"opponentHealth", after.fighters[other].health},
          {"opponentShield", after.fighters[other].shield},
          {"chargedBefore", had.characters},
          {"charged", activesOn(rules, after.grid, mover).characters},
          {"afloat", countAfloat(rules, after.grid, mover)},
          {"opponentCharged", theirsLeft.characters},
          {"destroyed", sizeOf(cellsOf(played, Kind::destroy))},
          {"spoiled", theirs.inMatches() + theirs.characters - theirsLeft.inMatches() -
                          theirsLeft.characters - absorbed},
          {"gaps", static_cast<int>(std::ranges::count(after.grid, gap))},
          {"newBlocks", isChanceVerb(action.verb) ? sizeOf(action.operands) : 0}};
}

} // namespace mangala::duel
