#include "games/sowing/parts.h"

#include <algorithm>
#include <utility>

// Reconstructs what a move did from the boards that an external engine returned.
// src/games/sowing/api/like.ts must give the same result.
//
// Each way of sowing, capturing and sweeping is tried, until one produces the engine's board. So
// the facts describe that engine, and laws test that engine. The way that the options specify is
// tried first, so it wins where the boards are ambiguous, as when a sweep hides a capture.
namespace mangala::sowing {
namespace {

std::vector<std::vector<int>> possiblePaths(const Rules& rules, int pit, int stones) {
  std::vector<std::vector<int>> paths;
  for (const int changed : {0, 1, 2, 3}) {
    Rules other = rules;
    other.skipOpponentStore ^= (changed & 1) != 0;
    other.firstStoneStays ^= (changed & 2) != 0;
    paths.push_back(sowingPath(other, pit, stones));
  }
  return paths;
}

Turn sownAlong(const Rules& rules, const Outcome& outcome, const std::vector<int>& path) {
  Turn turn{.mover = outcome.before.mover, .board = outcome.before.state, .path = path};
  int previous = std::stoi(outcome.move);
  turn.board[previous] = 0;
  for (const int cell : path) {
    ++turn.board[cell];
    turn.skippedStore |= cell == (std::exchange(previous, cell) + 2) % rules.cells();
  }
  const int last = path.back();
  turn.landingCount = turn.board[last];
  turn.facing = rules.isStore(last) ? 0 : turn.board[rules.opposite(last)];
  turn.extraTurn = outcome.after.mover == turn.mover;
  return turn;
}

std::vector<std::vector<int>> possibleCaptures(const Rules& rules, const Turn& turn) {
  const int last = turn.path.back();
  if (rules.isStore(last)) {
    return {{}};
  }
  const int opposite = rules.opposite(last);
  std::vector<std::vector<int>> captures{{}, {last}};
  if (turn.facing > 0) {
    captures.insert(captures.end(), {{last, opposite}, {opposite}});
  }
  const bool isAlone = turn.landingCount == 1 && rules.emptyPitCapture != EmptyPitCapture::never;
  if (rules.owner(last) != turn.mover) {
    std::swap(captures[0], captures[rules.evenCapture && turn.landingCount % 2 == 0 ? 1 : 0]);
  } else if (isAlone && (turn.facing > 0 || rules.emptyPitCapture == EmptyPitCapture::always)) {
    std::swap(captures[0], captures[turn.facing > 0 ? 2 : 1]);
  }
  return captures;
}

Turn withCapture(const Rules& rules, Turn turn, const std::vector<int>& pits) {
  for (const int pit : pits) {
    const int stones = std::exchange(turn.board[pit], 0);
    turn.board[rules.store(turn.mover)] += stones;
    turn.captured += rules.owner(pit) != turn.mover ? stones : 0;
    turn.capture = rules.owner(turn.path.back()) == turn.mover ? Capture::emptyPit : Capture::even;
  }
  turn.capturedPits = pits;
  return turn;
}

/// Completes the turn with the sweep, if any, that leads to `after`. Returns nothing if none does.
std::optional<Turn> withEnding(const Rules& rules, Turn turn, const Position& after) {
  turn.endsGame = after.isOver() && isOver(rules, turn.board);
  if (turn.endsGame) {
    const bool moverIsOut = stonesInRow(rules, turn.board, turn.mover) == 0;
    turn.emptySide = moverIsOut ? turn.mover : opponent(turn.mover);
  }
  if (turn.board == after.state || !turn.endsGame) {
    return turn.board == after.state ? std::optional(turn) : std::nullopt;
  }
  const Player other = opponent(turn.emptySide);
  for (int pit = rules.firstPit(other); pit < rules.store(other); ++pit) {
    if (turn.board[pit] > 0) {
      turn.sweptPits.push_back(pit);
      turn.swept += std::exchange(turn.board[pit], 0);
    }
  }
  for (const Player collector : {1, 2}) {
    if (after.state[rules.store(collector)] > turn.board[rules.store(collector)]) {
      turn.sweptTo = collector;
    }
  }
  if (turn.sweptTo != nobody) {
    turn.board[rules.store(turn.sweptTo)] += turn.swept;
  }
  return turn.board == after.state ? std::optional(turn) : std::nullopt;
}

} // namespace

Result<Turn> measureTurn(const Rules& rules, const Outcome& outcome,
                         const std::vector<int>& given) {
  const int pit = std::stoi(outcome.move);
  const int stones = outcome.before.state[pit];
  if (stones == 0 || rules.isStore(pit) || rules.owner(pit) != outcome.before.mover) {
    return Failure{"the move is none of that player's pits with stones", "a move is a board index"};
  }
  for (const auto& path :
       given.empty() ? possiblePaths(rules, pit, stones) : std::vector(1, given)) {
    const Turn sown = sownAlong(rules, outcome, path);
    for (const auto& pits : possibleCaptures(rules, sown)) {
      if (auto turn = withEnding(rules, withCapture(rules, sown, pits), outcome.after)) {
        return *turn;
      }
    }
  }
  return Failure{"no sowing, capture and sweep lead there",
                 "stones may have been lost or misplaced; if the game sows in a way of its own, "
                 "give the `path` that they took"};
}

} // namespace mangala::sowing
