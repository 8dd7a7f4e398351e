#include "games/trax/icon.h"

#include "games/trax/symmetry.h"

namespace mangala::trax {
namespace {

constexpr std::array<Tile, 6> tilesByLetter{top | right,    top | bottom, top | left,
                                            bottom | right, left | right, bottom | left};
constexpr int letters = tilesByLetter.size();
constexpr std::string_view playerLetters = "TWB";
constexpr int blanksOfADigit = 10;

/// What an icon shows.
struct Look {
  const Layout* layout = nullptr;
  Player winner = nobody;
  std::vector<Cell> winning{};
  std::vector<Placed> played{};
  bool hasCapitals = false;
  /// @slugbugblue/trax drops only the last digit of the empty cells that end a row.
  bool padsRows = false;
};

Look lookOf(const Turn& turn) {
  return {&turn.layout, turn.winner.value_or(nobody), turn.winningCells(), turn.tiles};
}

std::string spell(const Look& look, Symmetry symmetry) {
  const Layout layout = symmetry.of(*look.layout);
  std::string grid(layout.tiles.size(), ' ');
  const auto place = [&](Cell original) -> char& {
    const Cell cell = symmetry.of(original, *look.layout);
    return grid[cell.y * layout.width + cell.x];
  };
  std::ranges::transform(layout.tiles, grid.begin(),
                         [](Tile tile) { return tile == noTile ? ' ' : letterOf(tile); });
  for (const Cell cell : look.winning) {
    place(cell) = static_cast<char>(place(cell) + letters * look.winner);
  }
  for (const auto& [cell, tile] : look.played) {
    if (tile == noTile) {
      place(cell) = 'x';
    } else if (look.hasCapitals) {
      place(cell) += 'A' - 'a';
    }
  }
  std::string icon;
  for (int y = 0; y < layout.height; ++y) {
    icon += y > 0 ? ":" : "";
    int blanks = 0;
    for (int x = 0; x < layout.width; ++x) {
      const char letter = grid[y * layout.width + x];
      if (letter == ' ') {
        ++blanks;
        continue;
      }
      for (; blanks > 0; blanks -= std::min(blanks, blanksOfADigit)) {
        icon += static_cast<char>('0' + std::min(blanks, blanksOfADigit) - 1);
      }
      icon += letter;
    }
    icon.append(look.padsRows ? std::max(blanks - 1, 0) / blanksOfADigit : 0, '9');
  }
  return icon;
}

std::string normalize(const Look& look, Player player) {
  std::vector<std::string> icons;
  for (const Symmetry symmetry : symmetries()) {
    icons.push_back(spell(look, symmetry));
  }
  return playerLetters[player] + std::ranges::min(icons);
}

} // namespace

char letterOf(Tile tile) {
  return static_cast<char>('a' + (std::ranges::find(tilesByLetter, tile) - tilesByLetter.begin()));
}

std::string iconOf(const Turn& turn) {
  return spell(lookOf(turn), {});
}

std::string markedIconOf(const Turn& turn) {
  Look look = lookOf(turn);
  look.hasCapitals = true;
  return spell(look, {});
}

std::string normalizedOf(const Turn& turn, Player mover) {
  return normalize(lookOf(turn), turn.winner.value_or(opponent(mover)));
}

std::string normalizedOf(const Layout& layout, Player toMove) {
  return normalize({&layout}, toMove);
}

std::optional<Decoded> parseCode(std::string_view text) {
  constexpr int longestSide = 2000;
  const bool isCanonical = text.find_first_of(playerLetters) != 0;
  const std::string normalized = (isCanonical ? "W" : "") + std::string(text);
  Decoded read{.player = static_cast<Player>(playerLetters.find(normalized.front())),
               .isCanonical = isCanonical,
               .layout = {}};
  Look look{&read.layout, read.player};
  std::vector<Placed> placed;
  Cell at;
  Cell size;
  for (const char symbol : normalized.substr(1)) {
    const int index = symbol - 'a';
    if (symbol == ':') {
      at = {0, at.y + 1};
    } else if (symbol >= '0' && symbol <= '9') {
      at.x += symbol - '0' + 1;
    } else if (index >= 0 && index < 3 * letters) {
      placed.push_back({at, tilesByLetter.at(index % letters)});
      if (index >= letters) {
        look.winning.push_back(at);
      }
      size = {std::max(size.x, ++at.x), at.y + 1};
    } else {
      return std::nullopt;
    }
    if (std::max(at.x, at.y) > longestSide) {
      return std::nullopt;
    }
  }
  read.isWon = !look.winning.empty();
  read.layout = blankLayout(size.x, size.y);
  for (const Placed& each : placed) {
    read.layout.put(each);
  }
  for (const bool padsRows : {false, true}) {
    look.padsRows = padsRows;
    if (normalize(look, read.player) == normalized) {
      return read;
    }
  }
  return std::nullopt;
}

} // namespace mangala::trax
