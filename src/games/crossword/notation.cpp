#include "base/strings.h"
#include "base/unicode.h"
#include "games/crossword/parts.h"

#include <fmt/format.h>

namespace mangala::crossword {
namespace {

constexpr std::string_view notationHelp =
    "write `8D WORD` across or `D8 WORD` down, `swap ABC`, `pass`, `challenge` or `accept`";

std::array<std::string, std::size_t{2} * asBlank> tileNamesOf(const TileSet& set) {
  std::array<std::string, std::size_t{2} * asBlank> names{"."};
  for (std::size_t i = 0; i < set.capitals.size(); ++i) {
    names[i + 1] = toUtf8(set.capitals.substr(i, 1));
    names[i + 1 + asBlank] = toUtf8(set.smalls.substr(i, 1));
  }
  names[blank] = "?";
  names[hidden] = "*";
  return names;
}

/// Writes a play as its whole main word, from the word's first square.
Move playText(const TileSet& set, const Squares& squares, const Placement& placement) {
  int first = placement.front().square;
  const int column = first % side;
  const bool hasNeighbourAcross =
      (column > 0 && squares[first - 1] != 0) || (column + 1 < side && squares[first + 1] != 0);
  const bool isDown = placement.size() > 1 ? placement[1].square % side == column
                                           : !hasNeighbourAcross && squares != Squares();
  const int step = isDown ? side : 1;
  const int start = isDown ? column : first - column;
  while (first > start && squares[first - step] != 0) {
    first -= step;
  }
  const std::string name = squareName(first);
  Move move = (isDown ? name : name.substr(1) + name[0]) + ' ';
  auto laid = placement.begin();
  for (int at = first; at < start + side * step; at += step) {
    const bool isLaid = laid != placement.end() && laid->square == at;
    if (!isLaid && squares[at] == 0 && laid == placement.end()) {
      break;
    }
    move += tileName(set, isLaid ? laid++->tile : squares[at]);
  }
  return move;
}

Result<Action> readPlay(const TileSet& set, const Squares& squares, int first, bool isDown,
                        std::string_view word) {
  Action action{.verb = Verb::play, .isTypedDown = isDown};
  int left = side - (isDown ? first / side : first % side);
  int square = first;
  bool isBracketed = false;
  for (const char32_t character : codePoints(word)) {
    if (character == (isBracketed ? U')' : U'(')) {
      isBracketed = !isBracketed;
      continue;
    }
    const auto tile = character == '.' ? Tile{0} : tileOf(set, character);
    if (!tile) {
      return character == '?'
                 ? Failure{"a blank needs its letter", "write it as that letter, in lower case"}
                 : unknownTile(set, character);
    }
    if (left-- == 0) {
      return Failure{"the word runs off the board after " +
                         squareName(square - (isDown ? side : 1)),
                     "the row comes first for a word across, and the column for one down"};
    }
    const Tile there = squares[square];
    if (there != 0 && *tile != 0 && letterOf(there) != letterOf(*tile)) {
      return Failure{fmt::format("{} holds {}, and cannot take {}", squareName(square),
                                 tileName(set, there), tileName(set, *tile)),
                     "write a tile that is on the board as itself, as a dot, or in brackets"};
    }
    if (there == 0 && (*tile == 0 || isBracketed)) {
      action.hole = action.hole.value_or(square);
    } else if (there == 0) {
      action.placement.push_back({square, *tile});
    }
    square += isDown ? side : 1;
  }
  if (isBracketed) {
    return Failure{"a bracket is not closed", std::string(notationHelp)};
  }
  if (action.placement.empty()) {
    return Failure{"the play lays no tile from " + squareName(first), std::string(notationHelp)};
  }
  return action;
}

} // namespace

const std::string& tileName(const TileSet& set, Tile tile) {
  static const std::array names{tileNamesOf(english), tileNamesOf(turkish)};
  return names[&set == &turkish ? 1 : 0][tile];
}

std::string tilesText(const TileSet& set, const Tiles& tiles) {
  std::string text;
  for (Tile kind = 1; kind < asBlank; ++kind) {
    for (int i = 0; i < tiles[kind]; ++i) {
      text += tileName(set, kind);
    }
  }
  return text;
}

std::string wordText(const TileSet& set, const Word& word) {
  std::string text;
  for (const Tile tile : word.tiles) {
    text += tileName(set, letterOf(tile));
  }
  return text;
}

std::string squareName(int square) {
  return static_cast<char>('A' + square % side) + std::to_string(square / side + 1);
}

std::optional<int> squareOf(std::string_view name) {
  std::string row = lowerCase(name);
  const auto at = row.find_first_not_of("0123456789");
  if (at != 0 && (at == std::string::npos || at + 1 != row.size())) {
    return std::nullopt;
  }
  const int column = row[at] - 'a';
  const int number = parseInteger(row.erase(at, 1)).value_or(0);
  return column >= 0 && column < side && number >= 1 && number <= side
             ? std::optional((number - 1) * side + column)
             : std::nullopt;
}

Failure unknownTile(const TileSet& set, char32_t character) {
  return {"there is no tile " + quote(toUtf8({&character, 1})),
          "the letters are " + toUtf8(set.capitals)};
}

Result<Tiles> readTiles(const TileSet& set, std::string_view text) {
  Tiles tiles{};
  for (const char32_t character : codePoints(text)) {
    const auto tile = tileOf(set, character);
    if (!tile && character != '?' && character != '*' && character != ' ') {
      return unknownTile(set, character);
    }
    if (character != ' ') {
      ++tiles[tile ? letterOf(*tile) : (character == '?' ? blank : hidden)];
    }
    if (sizeOf(tiles) > rackSize) {
      return Failure{fmt::format("{} is more than {} tiles", quote(text), rackSize),
                     "a rack holds no more"};
    }
  }
  return tiles;
}

Move moveOf(const Rules& rules, const Squares& squares, const Action& action) {
  if (action.verb == Verb::play) {
    return playText(*rules.tiles, squares, action.placement);
  }
  const std::string tiles = tilesText(*rules.tiles, action.tiles);
  return Move(verbNames[static_cast<std::size_t>(action.verb)]) + (tiles.empty() ? "" : " ") +
         tiles;
}

Result<Action> actionOf(const Rules& rules, const Squares& squares, std::string_view typed) {
  const std::string spaced = join(namesOf(split(typed, " \t\r\n"), std::identity()), " ");
  const std::string_view text = spaced;
  const std::string head = lowerCase(text.substr(0, text.find(' ')));
  const std::string_view rest = trim(text.substr(head.size()));
  if (const auto first = squareOf(head)) {
    return readPlay(*rules.tiles, squares, *first, head[0] >= 'a', rest);
  }
  const auto verb = Verb(std::ranges::find(verbNames, head) - verbNames.begin());
  const bool takesTiles = verb == Verb::swap || verb == Verb::draw;
  if (verb == Verb::play || verb > Verb::draw || takesTiles == rest.empty()) {
    const bool isSquare = head.find_first_of("0123456789") != std::string::npos;
    return Failure{isSquare ? "the board has no square " + quote(text.substr(0, head.size()))
                            : quote(typed) + " is not a move",
                   std::string(notationHelp) + (isSquare ? "; the squares are A1 to O15" : "")};
  }
  const auto tiles = readTiles(*rules.tiles, rest);
  return tiles ? Result<Action>(Action{.verb = verb, .tiles = *tiles}) : tiles.failure();
}

} // namespace mangala::crossword
