#include "base/strings.h"
#include "games/sowing/parts.h"
#include "games/sowing/solver/solver.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <numeric>

namespace mangala::sowing {
namespace {

Position positionOf(const Rules& rules, Board board, Player mover) {
  const auto winner = mover == nobody ? std::optional(leader(rules, board)) : std::nullopt;
  return {std::move(board), mover, winner};
}

Result<Position> readBoard(const Rules& rules, const Json& typed, std::optional<Player> mover) {
  const auto board = parseCounts(rules, typed.get_ref<const std::string&>());
  if (!board) {
    return board.failure();
  }
  return positionOf(rules, *board, isOver(rules, *board) ? nobody : mover.value_or(1));
}

std::vector<Move> listMoves(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  moves.reserve(rules.pits);
  for (int pit = rules.firstPit(position.mover); pit < rules.store(position.mover); ++pit) {
    if (position.state[pit] > 0) {
      moves.push_back(std::to_string(pit));
    }
  }
  return moves;
}

/// The mover is the pit's owner, even if the position has the other player to move.
Result<Outcome> play(const Rules& rules, const Position& position, std::string_view typed) {
  const auto pit = parsePit(rules, position.state, typed);
  if (!pit) {
    return pit.failure();
  }
  Turn turn = playPit(rules, position.state, *pit);
  Values facts = factsOf(rules, position.state, *pit, turn);
  return Outcome{{position.state, turn.mover},
                 std::to_string(*pit),
                 positionOf(rules, std::move(turn.board), nextPlayer(turn)),
                 std::move(facts)};
}

Position next(const Rules& rules, const Position& position, const Move& move) {
  Turn turn = playPit(rules, position.state, std::stoi(move));
  const Player mover = nextPlayer(turn);
  return positionOf(rules, std::move(turn.board), mover);
}

std::vector<int> score(const Rules& rules, const Position& position) {
  return {position.state[rules.store(1)], position.state[rules.store(2)]};
}

std::optional<Failure> checkMaterial(const Rules& rules, const Position& position) {
  const int total = std::accumulate(position.state.begin(), position.state.end(), 0);
  const int missing = rules.totalStones() - total;
  if (missing == 0) {
    return std::nullopt;
  }
  return Failure{fmt::format("the board holds {}, but the game has {}", counted(total, "stone"),
                             rules.totalStones()),
                 fmt::format("{} {}; the stores, indices {} and {}, count too",
                             missing > 0 ? "add" : "remove", counted(std::abs(missing), "stone"),
                             rules.store(1), rules.store(2))};
}

/// Replays the move. A pack can hold very many outcomes, so they omit what is cheap to recompute.
Turn turnOf(const Rules& rules, const Outcome& outcome) {
  return playPit(rules, outcome.before.state, std::stoi(outcome.move));
}

std::vector<Piece> pieces(const Position& position) {
  std::vector<Piece> heaps;
  heaps.reserve(position.state.size());
  for (const int count : position.state) {
    heaps.push_back({static_cast<int>(heaps.size()), "stone", count});
  }
  return heaps;
}

Json detailsOf(const Rules& rules, int pit, const Turn& turn) {
  constexpr int nowhere = -1;
  const int store = rules.store(turn.mover);
  // Avoid nlohmann's brace syntax, which allocates an array per field. Packs can have a million.
  Json steps = Json::array();
  const auto addStep = [&](const char* kind, const std::vector<int>& cells, int from, int to) {
    Json& step = steps.emplace_back(objectWithCapacity(3));
    addField(step, "kind", kind);
    if (from != nowhere) {
      addField(step, "from", from);
    }
    addField(step, "cells", cells);
    if (to != nowhere) {
      addField(step, "to", to);
    }
  };
  addStep("sow", turn.path, pit, nowhere);
  if (turn.capture != Capture::none) {
    addStep("capture", turn.capturedPits, nowhere, store);
  }
  if (turn.extraTurn) {
    addStep("extraTurn", {store}, nowhere, nowhere);
  }
  if (turn.swept > 0) {
    addStep("sweep", turn.sweptPits, nowhere,
            turn.sweptTo != nobody ? rules.store(turn.sweptTo) : nowhere);
  }
  Json details = objectWithCapacity(2);
  addField(details, "path", turn.path);
  addField(details, "steps", std::move(steps));
  return details;
}

Json details(const Rules& rules, const Outcome& outcome) {
  return detailsOf(rules, std::stoi(outcome.move), turnOf(rules, outcome));
}

Result<Measures> measure(const Values& options, const Outcome& outcome,
                         const std::vector<int>& path) {
  const Rules rules = rulesFrom(options).orRefuse();
  auto turn = measureTurn(rules, outcome, path);
  if (!turn) {
    return turn.failure();
  }
  const int pit = std::stoi(outcome.move);
  return Measures{factsOf(rules, outcome.before.state, pit, *turn),
                  std::bind_front(detailsOf, rules, pit, std::move(*turn))};
}

std::string summarise(const Rules& rules, const Outcome& outcome) {
  const Turn turn = turnOf(rules, outcome);
  const int last = turn.path.back();
  std::string text = rules.isStore(last)
                         ? fmt::format("lands in player {}'s store", rules.owner(last))
                         : fmt::format("lands on index {}, making {}", last, turn.landingCount);
  if (turn.capture != Capture::none) {
    text += fmt::format(", {} capture of {}", turn.capture == Capture::even ? "even" : "empty-pit",
                        turn.captured);
  }
  if (turn.extraTurn) {
    text += ", extra turn";
  }
  if (turn.endsGame) {
    text += fmt::format(", ends the game {}", fmt::join(score(rules, outcome.after), "–"));
  }
  return text;
}

Result<std::shared_ptr<const Game>> create(const Values& options) {
  const auto rules = rulesFrom(options);
  if (!rules) {
    return rules.failure();
  }
  const auto with = [&](auto function) { return std::bind_front(function, *rules); };
  return makeGame(
      {.description = describe(*rules),
       .rules = {.start = [start = Position{startBoard(*rules), 1}] { return start; },
                 .readBoard = with(readBoard),
                 .writeBoard = [](const Position& position) { return Json(position.state); },
                 .listMoves = with(listMoves),
                 .play = with(play)},
       .scoring = Scoring{.score = with(score), .greatestLead = mostStones},
       .drawing = {pieces, with(details), with(draw), with(summarise)},
       .search = {with(next), with(makeSolver)},
       .samples = {with(edgeCasesOf), with(withFewerStones), with(withOneStoneMoved),
                   with(checkMaterial)}});
}

} // namespace

Engine engine(const FileReader& /*files*/) {
  return {"sowing",
          optionFields(),
          create,
          {.layout = [](int pits) { return layoutOf({.pits = pits}); }, .measure = measure}};
}

} // namespace mangala::sowing
