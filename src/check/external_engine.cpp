#include "check/checks.h"
#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"
#include "engine/scene/scene.h"
#include "engine/seen_pieces.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Checks that the `steps` of an external engine agree with its pieces and the look, since clients
/// draw them as they are.
std::optional<Failure> faultOfSteps(const Game& game, const Json& look, const Outcome& outcome,
                                    const Json& steps) {
  for (const Json& step : steps) {
    if (const std::string kind = step["kind"]; !look["steps"].contains(kind)) {
      return Failure{fmt::format("a step of the kind {}, which the look lacks", quote(kind)),
                     "add it under `steps` in look.yaml; " +
                         suggest(kind, keysOf(look["steps"]), "kinds")};
    }
  }
  const auto before = game.pieces(outcome.before);
  const auto holdsAPiece = [&](int cell) {
    return std::ranges::any_of(
        before, [&](auto& piece) { return std::get<int>(piece.cell) == cell && piece.count != 0; });
  };
  const Json first = steps.empty() ? Json{{"kind", ""}} : steps[0];
  if (first.contains("from") && !holdsAPiece(first["from"])) {
    return Failure{fmt::format("a step from the cell {}, which is empty", first["from"].dump()),
                   "`steps` and `getPieces` must number the cells alike"};
  }
  if (first["kind"] != "place") {
    return std::nullopt;
  }
  // A placed piece may be removed by the same move. That is an error only if a piece has appeared
  // on another cell instead.
  const auto changed =
      piecesChanged(piecesByPlace(before), piecesByPlace(game.pieces(outcome.after)));
  const auto changes = [&](const Json& cell) { return changed.contains(cell.dump()); };
  if (std::ranges::none_of(first["cells"].get<std::vector<Json>>(), changes) &&
      std::ranges::any_of(changed, [](auto& place) { return !place.second.empty(); })) {
    return Failure{
        fmt::format("a step that places on {}, where nothing changes", first["cells"].dump()),
        "`steps` and `getPieces` must number the cells alike"};
  }
  return std::nullopt;
}

/// Checks that the mover's view has the same moves as the real position, because the bot and the
/// hints see only the view.
void checkMoversView(const Game& game, const Outcome& outcome) {
  const Position& whole = outcome.before;
  const Position seen = game.view(whole, whole.mover);
  const auto sorted = [&](const Position& position) {
    auto moves = game.legalMoves(position);
    std::ranges::sort(moves);
    return moves;
  };
  if (!whole.awaitsChance &&
      (seen.awaitsChance || sorted(seen) != sorted(whole) || !game.tryMove(seen, outcome.move))) {
    const std::string board = compactJson(game.writeBoard(whole));
    throw EngineFailure(
        {fmt::format("`getView` gave player {} a board with other moves than theirs", whole.mover),
         "a player's moves cannot depend on what they may not see\nthe board is " + board, board});
  }
}

/// The boards before and after a move, as each viewer sees them.
std::vector<Position> boardsShown(const Game& game, const Outcome& outcome) {
  std::vector<Position> boards;
  for (Player viewer = 0; viewer <= (game.hasSecrets() ? game.players() : 0); ++viewer) {
    boards.insert(boards.end(),
                  {game.view(outcome.before, viewer), game.view(outcome.after, viewer)});
  }
  return boards;
}

/// Makes every call that a client would make about the move, and checks the answers against the
/// look.
void checkClientCalls(const Game& game, const Json& look, const Outcome& outcome) {
  const Json record = outcomeJson(game, outcome);
  const auto fault = [&](const Position& position, const std::string& what, std::string help) {
    const std::string board = compactJson(game.writeBoard(position));
    return EngineFailure({what, fmt::format("{}\nthe board is {}", help, board), board});
  };
  if (game.hasSecrets()) {
    checkMoversView(game, outcome);
  }
  for (const Position& position : boardsShown(game, outcome)) {
    for (const Piece& piece : game.pieces(position)) {
      if (const std::string kind(piece.kind); !look["pieces"].contains(kind)) {
        throw fault(position,
                    fmt::format("`getPieces` gave the kind {}, which the look lacks", quote(kind)),
                    "add it under `pieces` in look.yaml; " +
                        suggest(kind, keysOf(look["pieces"]), "kinds"));
      }
    }
  }
  if (game.isDeclaredByPack() && !game.layout().isText) {
    if (const auto failure = faultOfSteps(game, look, outcome, record["steps"])) {
      throw fault(outcome.before,
                  fmt::format("for the move {}, `applyMove` gave {}", quote(outcome.move),
                              failure->message),
                  failure->help);
    }
  }
  for (const auto& field : keysOf(look["details"])) {
    const Json cells = record.value(field, Json::array());
    const auto isCell = [&, size = game.layout().size()](const Json& cell) {
      return size == 0 ? cell.contains("x") && cell.contains("y")
                       : cell.is_number_integer() && cell >= 0 && cell < size;
    };
    if (!cells.is_array() || !std::ranges::all_of(cells, isCell)) {
      throw fault(outcome.before,
                  fmt::format("`applyMove` gave no list of cells as {}", quote(field)),
                  "`details` in the look marks each of them");
    }
  }
}

void addOutcomes(const std::vector<Attempt>& attempts, std::vector<Outcome>& outcomes) {
  for (const Attempt* attempt : sampleOf(attempts)) {
    outcomes.push_back(attempt->outcome);
    outcomes.insert(outcomes.end(), attempt->replies.begin(), attempt->replies.end());
    addOutcomes(attempt->next, outcomes);
  }
}

} // namespace

void checkExternalEngine(const Tutorial& tutorial, Diagnostics& diagnostics) {
  const Pack& pack = *tutorial.pack;
  const bool hasFailed = std::ranges::any_of(diagnostics, isEngineFault);
  if (!pack.setup.external || !pack.setup.game || !pack.isLookValid || hasFailed) {
    return;
  }
  const Game& game = tutorial.game();
  std::vector<Outcome> outcomes;
  for (const PlayedRule& rule : tutorial.rules) {
    for (const auto& example : rule.examples) {
      if (example.outcome) {
        outcomes.push_back(*example.outcome);
      }
    }
  }
  for (const PlayedLesson* lesson : tutorial.allLessons()) {
    addOutcomes(lesson->attempts, outcomes);
  }
  // These samples are random games, so they reach pieces that no lesson has.
  std::ranges::move(conformanceSamples(game, {}), std::back_inserter(outcomes));
  constexpr std::size_t mostRepeated = 300;
  game.expectSameAnswers(std::span(outcomes).first(std::min(mostRepeated, outcomes.size())));
  constexpr std::size_t atATime = 256;
  for (std::size_t first = 0; first < outcomes.size(); first += atATime) {
    const auto some =
        std::span(outcomes).subspan(first, std::min(atATime, outcomes.size() - first));
    std::vector<PlannedMoves> planned;
    for (const Outcome& outcome : some) {
      planned.push_back({outcome.before, {outcome.move}, MoveUse::shown});
    }
    game.prefetch(planned);
    for (const Outcome& outcome : some) {
      checkClientCalls(game, *pack.look, outcome);
    }
  }
  const Position start = game.start();
  game.forbiddenMoves(start);
  sceneOf(game, *pack.look, plainDiagram(game, start, start.mover), start.mover);
  for (const PlayedRule& rule : tutorial.rules) {
    for (const auto& example : rule.forbidden) {
      if (example) {
        sceneOf(game, *pack.look, forbiddenDiagram(game, example->position, example->move),
                example->position.mover);
      }
    }
  }
}

} // namespace mangala
