#include "games/trax/game.h"

#include "games/trax/details.h"
#include "games/trax/drawing.h"
#include "games/trax/edge_cases.h"
#include "games/trax/icon.h"
#include "games/trax/notation.h"
#include "games/trax/picture.h"
#include "games/trax/plan.h"
#include "games/trax/position.h"
#include "games/trax/reading.h"
#include "games/trax/vocabulary.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::trax {
namespace {

using namespace std::string_view_literals;

/// A layout with the rim around it, where the next tile may go.
Picture paintWithRim(const Scene& scene, const Layout& layout, Cell shift = {}) {
  return paintScene(scene, Cell{-1, -1} + shift, layout.lastOfRim() + shift);
}

class Trax final : public Game {
public:
  explicit Trax(const Rules& rules) : rules_(rules), vocabulary_(vocabularyOf(rules)) {}

  const Vocabulary& vocabulary() const override { return vocabulary_; }

  Position start() const override { return startPosition(); }

  std::vector<Move> legalMoves(const Position& position) const override {
    std::vector<Move> moves;
    tryEach(position, Fault::none,
            [&](Placement placement, auto&, auto&) { moves.push_back(moveName(placement)); });
    return moves;
  }

  Position next(const Position& position, const Move& move) const override {
    return positionAfter(position, move, turnOf(rules_, position, move));
  }

  Outcome play(const Position& position, const Move& move) const override {
    const Turn turn = turnOf(rules_, position, move);
    const Layout before = layoutOf(position);
    const Placement placement = *parsePlacement(move);
    return withEndingFacts({position, move, positionAfter(position, move, turn), turn.winner,
                            factsOf(rules_, before, position.mover, placement, turn)},
                           laterFactsOf(before, placement, turn));
  }

  std::vector<int> score(const Position& position) const override {
    return {winnerOf(position) == white ? 1 : 0, winnerOf(position) == black ? 1 : 0};
  }

  std::vector<ForbiddenMove> forbiddenMoves(const Position& position,
                                            DrawingStyle style) const override {
    std::vector<ForbiddenMove> moves;
    tryEach(position, Fault::cave,
            [&](Placement placement, const Layout& layout, const Drop& dropped) {
              const Scene scene = caveScene(layout, dropped);
              moves.push_back({moveName(placement), caveBan, cellName(dropped.cave),
                               caveReason(layout, dropped), drawScene(scene, style),
                               paintWithRim(scene, layout)});
            });
    return moves;
  }

  Result<PlanMatch> matchPlan(const Position& position, const Plan& plan) const override {
    return trax::matchPlan(rules_, position, plan);
  }

  std::optional<int> usualDepth() const override { return 5; }

  int movesTriedForFacts(const Position& position) const override {
    // Three looks for a winning move, each at three shapes on every cell of the rim.
    const Layout layout = layoutOf(position);
    return 3 * 3 * 2 * (layout.width + layout.height);
  }

  int piecesInPlay(const Position& position) const override {
    return static_cast<int>(layoutOf(position).placed().size());
  }

  Result<Position> parseBoard(std::string_view text,
                              std::optional<Player> /*mover*/) const override {
    return replay(rules_, text == "start" ? "" : text);
  }

  Result<Move> parseMove(const Position& position, std::string_view text) const override {
    const auto placement = legalPlacement(rules_, position, text);
    return placement ? Result(moveName(*placement)) : placement.failure();
  }

  Json layout() const override {
    return {{"rows", Json::array()}, {"cells", Json::array()}, {"stores", Json::array()}};
  }

  Json boardJson(const Position& position) const override {
    return position.history.empty() ? "start" : position.history;
  }

  Json moveJson(const Move& move) const override { return move; }

  Json details(const Outcome& outcome) const override {
    return detailsOf(turnIn(outcome), outcome.before.mover);
  }

  std::vector<std::pair<std::string, std::string>>
  extraDetails(const Outcome& outcome) const override {
    return {{"markedIcon", markedIconOf(turnIn(outcome))}};
  }

  std::vector<Position> edgeCases() const override {
    std::vector<Position> positions;
    for (const auto moves : edgeCaseGames) {
      // Only faulty rules refuse one, and then the laws tell more than that refusal would.
      if (const auto position = replay(rules_, moves)) {
        positions.push_back(*position);
      }
    }
    return positions;
  }

  std::vector<Position> simplerPositions(const Position& position) const override {
    std::vector<Position> positions;
    Position earlier = start();
    for (const auto move : split(position.history, " ")) {
      if (earlier.mover == position.mover) {
        positions.push_back(earlier);
      }
      earlier = next(earlier, Move(move));
    }
    return positions;
  }

  std::string nameMove(const Move& move) const override { return move; }

  std::string summarise(const Outcome& outcome) const override {
    const Turn turn = turnIn(outcome);
    Names parts{"forces " + counted(turn.tiles.size() - 1, "tile")};
    for (const Path& path : turn.paths) {
      parts.push_back(fmt::format("{} {}", path.colour == white ? "white" : "black",
                                  path.isLoop ? "loop" : "line"));
    }
    for (const auto& [fact, value, phrase] :
         {std::tuple("stopsThreat", Value(true), "stops a threat"),
          {"makesThreat", true, "threatens"},
          {"underThreat", true, "lets the opponent win"},
          {"result", "win"sv, "wins"},
          {"result", "loss"sv, "loses"},
          {"result", "draw"sv, "draws"}}) {
      if (valueOf(outcome.facts, fact) == value) {
        parts.emplace_back(phrase);
      }
    }
    return join(parts);
  }

  std::string draw(const Position& position, const Outcome* marked,
                   DrawingStyle style) const override {
    Scene scene = sceneOf(position, marked);
    scene.toMove = position.mover;
    return drawScene(scene, style);
  }

  Picture picture(const Position& position, const Outcome* marked) const override {
    const bool isAfter = marked != nullptr && position != marked->before;
    return isAfter ? paintWithRim(sceneOf(position, marked), layoutOf(marked->before),
                                  shiftFor(parsePlacement(marked->move)->cell))
                   : paintWithRim(sceneOf(position, marked), layoutOf(position));
  }

private:
  template <class Visit> void tryEach(const Position& position, Fault wanted, Visit visit) const {
    const Layout layout = layoutOf(position);
    for (const Placement placement :
         position.isOver() ? std::vector<Placement>() : candidates(layout)) {
      if (const Drop dropped = drop(rules_, layout, placement); dropped.fault == wanted) {
        visit(placement, layout, dropped);
      }
    }
  }

  Turn turnIn(const Outcome& outcome) const { return turnOf(rules_, outcome.before, outcome.move); }

  Scene sceneOf(const Position& position, const Outcome* marked) const {
    if (marked == nullptr) {
      return {layoutOf(position)};
    }
    if (position == marked->before) {
      return {.layout = layoutOf(position),
              .marks = {{parsePlacement(marked->move)->cell, Mark::played}}};
    }
    return sceneAfter(turnIn(*marked));
  }

  Rules rules_;
  Vocabulary vocabulary_;
};

Result<std::shared_ptr<const Game>> create(const Values& options) {
  const Value& variant = valueOf(options, "variant");
  return {std::make_shared<Trax>(
      Rules{.linesWin = variant != Value("traxloop"sv), .isBounded = variant == Value("trax8"sv)})};
}

} // namespace

Engine engine() {
  return {"trax",
          {choiceField("variant", {"trax", "traxloop", "trax8"},
                       "In `traxloop` lines do not win; in `trax8` the layout stays within 8×8")},
          create};
}

} // namespace mangala::trax
