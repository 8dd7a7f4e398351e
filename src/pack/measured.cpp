#include "pack/measured.h"

#include "engine/measured/facts.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {

std::vector<Field> readMeasured(const PackFiles& files, const Node* list, const Setup& setup,
                                const Reader& read) {
  if (list == nullptr) {
    return {};
  }
  const std::vector<Field> known = measurableFacts(pieceKinds(files, setup));
  std::vector<Field> facts;
  for (const Node& item : oneOrMany(list)) {
    const auto name = read.text(&item, "a measured fact");
    const Field* fact = name ? findNamed(known, name->value) : nullptr;
    if (name && fact == nullptr) {
      read.report({codes::badValue, item.span, quote(name->value) + " cannot be measured",
                   suggest(name->value, namesOf(known), "measured facts")});
    } else if (name && findNamed(facts, fact->name) != nullptr) {
      read.report(
          {codes::duplicateId, item.span, quote(fact->name) + " is listed twice", "remove one"});
    } else if (name) {
      facts.push_back(*fact);
    }
  }
  return facts;
}

Engine withMeasuredFacts(Engine engine, std::vector<Field> facts) {
  engine.create = [create = std::move(engine.create),
                   facts = std::move(facts)](const Values& options) {
    const auto game = create(options);
    return game ? (*game)->withFacts(facts) : game;
  };
  return engine;
}

void checkMeasured(const Node* list, const Game& game, const Reader& read) {
  for (const Node& item : oneOrMany(list)) {
    const std::string name(trim(item.text));
    const Field* fact = findNamed(game.facts(), name);
    if (fact == nullptr) {
      continue;
    }
    const auto spaced = std::ranges::find_if(fact->choices, [](Interned kind) {
      return split(kind, " \t") != std::vector<std::string_view>{kind};
    });
    if (!fact->isMeasured || findNamed(game.description().constants, name) != nullptr) {
      read.report({codes::duplicateId, item.span,
                   "an option or another fact has the name " + quote(name),
                   "take it out of `measured`, or rename your own"});
    } else if (isReadOffPieces(name) && game.layout().cells.empty()) {
      read.report(
          {codes::badValue, item.span,
           fmt::format("{} is read off the pieces on a board with fixed cells", quote(name)),
           game.layout().isText
               ? "give the engine a `getPieces`, and look.yaml a `layout` and `pieces`"
               : fmt::format("this game's board {}, so take the fact out of `measured`",
                             game.layout().isOpenGrid() ? "grows" : "has only zones")});
    } else if (needsSquares(name) && game.layout().isHex) {
      read.report({codes::badValue, item.span,
                   fmt::format("{} is measured only on a board of squares", quote(name)),
                   "take it out of `measured`, and let `applyMove` give such a fact"});
    } else if (name == "opponentStuck" && !game.isDeclaredByPack()) {
      read.report({codes::badValue, item.span,
                   "`opponentStuck` is measured only on your own engine, without `like`",
                   "a built-in game lists no moves for a player whose turn it is not"});
    } else if (spaced != fact->choices.end()) {
      read.report({codes::badValue, item.span,
                   fmt::format("the kind {} cannot be a value of {}", quote(*spaced), quote(name)),
                   "name the kind without spaces, in `getPieces` and in look.yaml"});
    }
  }
}

} // namespace mangala
