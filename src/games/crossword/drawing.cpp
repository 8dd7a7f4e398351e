#include "games/crossword/parts.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala::crossword {
namespace {

/// After the squares come the rack, the bag, and each player's score and number of tiles.
constexpr int firstRackCell = squareCount;
constexpr int bagCell = firstRackCell + rackSize;

/// Returns the first visible rack, starting from the mover's. If every rack is hidden, returns the
/// mover's hidden tiles.
Tiles rackShown(const Rules& rules, const Board& board) {
  bool isCovered = true;
  for (int i = 0; i < rules.players; ++i) {
    const Tiles& rack = board.racks[(board.player + i) % rules.players];
    if (rack[hidden] == 0 && sizeOf(rack) > 0) {
      return rack;
    }
    isCovered = isCovered && rack[hidden] > 0;
  }
  return isCovered ? board.racks[board.player] : Tiles();
}

} // namespace

CellLayout layoutOf() {
  CellLayout layout;
  for (int square = 0; square < squareCount; ++square) {
    const auto bonus = static_cast<std::size_t>(bonusAt(square));
    const Interned plain = bonus == 0 ? Interned("plain") : bonusNames[bonus];
    layout.cells.push_back(
        {square == centre ? Interned("centre") : plain, square % side, square / side});
  }
  for (int slot = 0; slot < rackSize; ++slot) {
    layout.cells.push_back({"slot", 1 + 2 * slot, side + 1, 2, nobody, slot + 1});
  }
  layout.cells.push_back({"bag", side - 1, side});
  // Add cells for the most players, because a client may seat any number.
  for (int player = 0; player < mostPlayers; ++player) {
    layout.cells.push_back({"score", 1 + 3 * player, side, 1, nobody, player + 1});
    layout.cells.push_back({"held", 2 + 3 * player, side, 1, nobody, player + 1});
  }
  for (int line = 0; line < side; ++line) {
    layout.columnNames.push_back(squareName(line).substr(0, 1));
    layout.rowNames.push_back(std::to_string(line + 1));
  }
  layout.rowNames.resize(side + 3);
  return layout;
}

Piece tilePiece(const TileSet& set, Laid laid) {
  return {.cell = laid.square,
          .kind = laid.tile >= asBlank ? Interned("blank") : Interned("tile"),
          .numeral = set.values[laid.tile],
          .letter = tileName(set, letterOf(laid.tile))};
}

std::vector<Piece> pieces(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  const TileSet& set = *rules.tiles;
  std::vector<Piece> all;
  for (int square = 0; square < squareCount; ++square) {
    if (board.squares[square] != 0) {
      all.push_back(tilePiece(set, {square, board.squares[square]}));
    }
  }
  const Tiles rack = rackShown(rules, board);
  int cell = firstRackCell;
  for (Tile kind = 1; kind < asBlank; ++kind) {
    for (int i = 0; i < rack[kind]; ++i) {
      if (kind < blank) {
        all.emplace_back(tilePiece(set, {cell++, kind})).kind = "rackTile";
      } else {
        all.push_back({cell++, kind == blank ? Interned("rackBlank") : Interned("back")});
      }
    }
  }
  all.push_back({.cell = bagCell, .kind = "bag", .numeral = bagSize(rules, board)});
  for (int player = 0; player < rules.players; ++player) {
    all.push_back({.cell = bagCell + 1 + 2 * player,
                   .kind = "score",
                   .numeral = board.scores[player],
                   .letter = std::to_string(player + 1)});
    all.push_back(
        {.cell = bagCell + 2 + 2 * player, .kind = "held", .numeral = sizeOf(board.racks[player])});
  }
  return all;
}

/// Uses only symbols, so that players need no English.
std::string drawBoard(const Rules& rules, const Board& board, const Placement& marked,
                      DrawingStyle style) {
  static const std::array<std::string, 5> signs{"·", "'", "\"", "-", "="};
  std::string text = "  ";
  for (int column = 0; column < side; ++column) {
    text += fmt::format("  {}", squareName(column)[0]);
  }
  for (int square = 0; square < squareCount; ++square) {
    if (square % side == 0) {
      text.erase(text.find_last_not_of(' ') + 1);
      text += fmt::format("\n{:>2} ", square / side + 1);
    }
    const Tile tile = board.squares[square];
    const std::string& face =
        tile != 0 ? tileName(*rules.tiles, tile) : signs[static_cast<std::size_t>(bonusAt(square))];
    text += std::ranges::count(marked, square, &Laid::square) > 0
                ? style.palette.paint(Ink::yellow, "[" + face + "]")
                : style.palette.paint(tile != 0 ? Ink::bold : Ink::faint, " " + face) + " ";
  }
  text.erase(text.find_last_not_of(' ') + 1) += '\n';
  for (int player = 0; player < rules.players; ++player) {
    const bool isMover = player == board.player && board.phase != Phase::over;
    text += fmt::format("{} {}  {:<7}  {}\n", isMover ? "→" : " ", player + 1,
                        tilesText(*rules.tiles, board.racks[player]), board.scores[player]);
  }
  return text + fmt::format("  ▣  {}\n", bagSize(rules, board));
}

} // namespace mangala::crossword
