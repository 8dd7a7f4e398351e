#include "check/checks.h"
#include "check/replay_command.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// For example, "the rules `castling` and `check` are about such moves".
std::string rulesToReread(const Tutorial& tutorial, const RuleChange& change) {
  if (tutorial.pack->setup.namesFile(change.option)) {
    return "no text becomes stale, since no sentence depends on the contents of that file";
  }
  if (change.isOfTeams) {
    return "any rule may speak of partners, so reread " + join(textsAbout(tutorial, change));
  }
  if (change.rules.empty()) {
    return change.option.empty()
               ? "no rule's laws, examples or lesson are about such moves\n"
                 "so it seems that the tutorial does not teach this; check that no text describes "
                 "it"
               : "the tutorial does not teach this: no rule `teaches` this option";
  }
  const bool isOne = change.rules.size() == 1;
  const Names ids = namesOf(change.rules, [](auto* rule) { return quote(rule->id); });
  return fmt::format("the rule{} {} {}, so reread {}", isOne ? "" : "s", joinWithLast(ids, " and "),
                     !change.option.empty() ? (isOne ? "teaches this option" : "teach this option")
                     : isOne                ? "is about such moves"
                                            : "are about such moves",
                     join(textsAbout(tutorial, change)));
}

std::string drawingsOf(const RuleChange& change) {
  const Game& game = *change.game;
  const Outcome* move = change.outcome ? &*change.outcome : nullptr;
  std::string text = fmt::format("{}:\n{}", change.route, game.draw(change.position, move, {}));
  if (move == nullptr) {
    return text;
  }
  if (change.piecesThen) {
    text += "the move now leaves:\n" + game.draw(move->after, move, {});
  }
  std::vector<Names> rows{{"", "recorded", "now"}};
  for (const auto& [what, then, now] : change.comparisons) {
    rows.push_back({what, then, now});
  }
  return text + (rows.size() > 1 ? table(rows) : "");
}

Span spanOfChange(const Setup& setup, const RuleChange& change) {
  if (change.isOfTeams && setup.external) {
    return setup.external->teamsSpan;
  }
  if (const auto option = setup.spans.find(change.option); option != setup.spans.end()) {
    return option->second;
  }
  return !change.rules.empty() ? change.rules.front()->span
         : setup.external      ? setup.external->span
                               : setup.idSpan;
}

} // namespace

void checkChangedRules(const Tutorial& tutorial, Diagnostics& diagnostics) {
  const Pack& pack = *tutorial.pack;
  for (const RuleChange& change : tutorial.recorded.changes) {
    diagnostics.push_back(
        {codes::changedRule, spanOfChange(pack.setup, change), change.sentence,
         fmt::format(
             "{}{}\n{}\nto see it again, run: {}\n"
             "if the change is a mistake, undo it\n"
             "if it is intended, correct any law or board that now fails, and run: {} --rules",
             drawingsOf(change), change.extent, rulesToReread(tutorial, change),
             change.outcome ? replayCommand(pack, *change.game, *change.outcome)
                            : listingCommand(pack, *change.game, change.position),
             acceptCommandFor(pack))});
  }
}

} // namespace mangala
