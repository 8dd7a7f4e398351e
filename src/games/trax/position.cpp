#include "games/trax/position.h"

#include "games/trax/notation.h"

namespace mangala::trax {
namespace {

/// A position's state is the width, the height, and then the tiles, packed four to an int.
enum Slot { widthSlot, heightSlot, firstTileSlot };

} // namespace

Position positionOf(const Turn& turn, Player lastMover, std::string history) {
  const Layout& layout = turn.layout;
  std::vector<int> state(firstTileSlot + (layout.tiles.size() + sizeof(int) - 1) / sizeof(int));
  state[widthSlot] = layout.width;
  state[heightSlot] = layout.height;
  // `std::copy` becomes `memmove` here, but g++ compiles `std::ranges::copy` to a loop over bytes.
  std::copy(layout.tiles.begin(), layout.tiles.end(),
            reinterpret_cast<Tile*>(state.data() + firstTileSlot));
  return {std::move(state), turn.winner ? nobody : opponent(lastMover), turn.winner,
          std::move(history)};
}

Position startPosition() {
  return positionOf({}, black, "");
}

Position positionAfter(const Position& before, const Move& move, const Turn& turn) {
  std::string history;
  history.reserve(before.history.size() + 1 + move.size());
  history.append(before.history).append(before.history.empty() ? "" : " ").append(move);
  return positionOf(turn, before.mover, std::move(history));
}

Layout layoutOf(const Position& position) {
  const int width = position.state[widthSlot];
  const int height = position.state[heightSlot];
  const auto* tiles = reinterpret_cast<const Tile*>(position.state.data() + firstTileSlot);
  return {width, height, {tiles, tiles + static_cast<std::ptrdiff_t>(width) * height}};
}

Turn turnOf(const Rules& rules, const Position& position, const Move& move) {
  const Layout layout = layoutOf(position);
  return takeTurn(rules, layout, position.mover, drop(rules, layout, *parsePlacement(move)));
}

} // namespace mangala::trax
