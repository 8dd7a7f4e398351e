#include "engine/seen_pieces.h"

#include "base/percent.h"
#include "engine/reading.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::string_view pieceSigns = "*#@'~+";
constexpr std::string_view textBoardPlace = "board";
/// Stands for an empty place, in the view of a player who sees less there than an onlooker.
constexpr std::string_view nothingSeen = "~";

std::string placeOf(const CellId& cell) {
  const auto* point = std::get_if<GridPoint>(&cell);
  return point != nullptr ? fmt::format("{}:{}", point->x, point->y) : idOf(cell);
}

/// A zone is known by its name, because its index changes with the order of look.yaml.
std::string placeOf(const Zone& zone) {
  return fmt::format("{}/{}", zone.name, zone.owner);
}

std::optional<CellId> cellAt(std::string_view place, const CellLayout& layout) {
  for (int index = static_cast<int>(layout.cells.size()); index < layout.size(); ++index) {
    if (placeOf(*layout.zoneAt(index)) == place) {
      return index;
    }
  }
  const auto colon = place.find(':');
  const int first = parseInteger(place.substr(0, colon)).value_or(-1);
  if (colon == std::string_view::npos) {
    return first >= 0 && first < std::ssize(layout.cells) ? std::optional<CellId>(first)
                                                          : std::nullopt;
  }
  constexpr int farthest = 10'000;
  const int second = parseInteger(place.substr(colon + 1)).value_or(-1);
  return layout.isOpenGrid() && std::min(first, second) >= 0 && std::max(first, second) < farthest
             ? std::optional<CellId>(GridPoint{first, second})
             : std::nullopt;
}

std::string pieceText(const Piece& piece) {
  std::string text = percentEncoded(piece.kind, pieceSigns);
  for (const auto& [sign, number] :
       {std::pair('*', piece.count), std::pair('#', piece.numeral),
        std::pair('@', piece.ofPlayer != nobody ? std::optional(piece.ofPlayer) : std::nullopt)}) {
    if (number) {
      (text += sign) += std::to_string(*number);
    }
  }
  if (!piece.letter.empty()) {
    (text += '\'') += percentEncoded(piece.letter, pieceSigns);
  }
  text.append(piece.isDimmed ? 1 : 0, '~');
  return text;
}

Piece pieceFrom(std::string_view text, const CellId& cell) {
  const auto partAfter = [&](char sign) {
    const auto rest = text.substr(std::min(text.find(sign), text.size() - 1) + 1);
    return rest.substr(0, rest.find_first_of(pieceSigns));
  };
  return {cell,
          percentDecoded(text.substr(0, text.find_first_of(pieceSigns))),
          parseInteger(partAfter('*')),
          parseInteger(partAfter('#')),
          parseInteger(partAfter('@')).value_or(nobody),
          text.ends_with('~'),
          percentDecoded(partAfter('\''))};
}

SeenPieces piecesInView(const Game& game, const Position& view) {
  if (!game.layout().isText) {
    const CellLayout& layout = game.layout();
    SeenPieces seen = piecesByPlace(game.pieces(view));
    for (int index = static_cast<int>(layout.cells.size()); index < layout.size(); ++index) {
      if (auto held = seen.extract(std::to_string(index))) {
        seen.emplace(placeOf(*layout.zoneAt(index)), std::move(held.mapped()));
      }
    }
    return seen;
  }
  SeenPieces seen;
  const auto leaves = nlohmann::json(game.writeBoard(view)).flatten();
  for (const auto& leaf : leaves.items()) {
    seen[std::string(textBoardPlace) + percentEncoded(leaf.key(), "@= ")] =
        compactJson(Json(leaf.value()));
  }
  return seen;
}

std::string placeName(const CellLayout& layout, std::string_view place) {
  if (const auto at = place.find('@'); at != std::string_view::npos) {
    return fmt::format("{}, as player {} sees it,", placeName(layout, place.substr(0, at)),
                       place.substr(at + 1));
  }
  const auto cell = cellAt(place, layout);
  if (!cell) {
    return quote(percentDecoded(place));
  }
  const int* index = std::get_if<int>(&*cell);
  if (index == nullptr) {
    return idOf(*cell);
  }
  if (const Zone* zone = layout.zoneAt(*index)) {
    return "the " + zoneName(*zone);
  }
  const FixedCell& fixed = layout.cells[*index];
  if (fixed.column < std::ssize(layout.columnNames) && fixed.row < std::ssize(layout.rowNames) &&
      !layout.columnNames[fixed.column].empty() && !layout.rowNames[fixed.row].empty()) {
    return layout.columnNames[fixed.column] + layout.rowNames[fixed.row];
  }
  return fmt::format("index {} ({}{})", *index, fixed.kind,
                     fixed.number ? fmt::format(" {}", *fixed.number) : "");
}

std::string stackName(const CellLayout& layout, std::string_view stack) {
  if (stack.empty() || stack == nothingSeen) {
    return "nothing";
  }
  if (layout.isText) {
    return quote(stack);
  }
  const auto nameOf = [](std::string_view text) {
    const Piece piece = pieceFrom(text, 0);
    const std::string face = piece.letter + (piece.numeral ? std::to_string(*piece.numeral) : "");
    return (piece.count ? fmt::format("{} × ", *piece.count) : "") +
           quote(std::string(piece.kind) + (face.empty() ? "" : " " + face)) +
           (piece.ofPlayer != nobody ? fmt::format(" of player {}", piece.ofPlayer) : "") +
           (piece.isDimmed ? " (dimmed)" : "");
  };
  std::vector<std::pair<std::string_view, int>> runs;
  for (const auto text : split(stack, "+")) {
    if (runs.empty() || runs.back().first != text) {
      runs.emplace_back(text, 0);
    }
    ++runs.back().second;
  }
  const auto runName = [&](const auto& run) {
    return (run.second > 1 ? fmt::format("{} × ", run.second) : "") + nameOf(run.first);
  };
  return join(namesOf(runs, runName), " and ");
}

} // namespace

SeenPieces piecesByPlace(const std::vector<Piece>& pieces) {
  SeenPieces seen;
  std::map<std::string*, const Piece*> shared;
  for (const Piece& piece : pieces) {
    std::string& stack = seen[placeOf(piece.cell)];
    if (stack.empty()) {
      stack = pieceText(piece);
    } else {
      stack.append("+").append(pieceText(piece));
      shared.emplace(&stack, &piece);
    }
  }
  const std::set<int> piled = shared.empty() ? std::set<int>() : piledCells(pieces);
  for (const auto& [stack, piece] : shared) {
    const int* cell = std::get_if<int>(&piece->cell);
    if (piece->isInZone() ? piece->heldIn == ZoneType::hand
                          : cell == nullptr || !piled.contains(*cell)) {
      const auto parts = split(*stack, "+");
      Names texts(parts.begin(), parts.end());
      std::ranges::sort(texts);
      *stack = join(texts, "+");
    }
  }
  return seen;
}

SeenPieces seenPieces(const Game& game, const Position& position) {
  if (!game.hasSecrets()) {
    return piecesInView(game, position);
  }
  const SeenPieces ofOnlooker = piecesInView(game, game.view(position, nobody));
  SeenPieces seen = ofOnlooker;
  for (Player viewer = 1; viewer <= game.players(); ++viewer) {
    const SeenPieces ofViewer = piecesInView(game, game.view(position, viewer));
    for (const auto& [place, stack] : piecesChanged(ofOnlooker, ofViewer)) {
      seen[fmt::format("{}@{}", place, viewer)] = stack.empty() ? nothingSeen : stack;
    }
  }
  return seen;
}

SeenPieces piecesChanged(const SeenPieces& old, const SeenPieces& now) {
  SeenPieces changed;
  std::ranges::set_difference(now, old, std::inserter(changed, changed.end()));
  std::ranges::set_difference(old, now, std::inserter(changed, changed.end()), {},
                              &SeenPieces::value_type::first, &SeenPieces::value_type::first);
  for (auto& [place, stack] : changed) {
    stack = now.contains(place) ? stack : "";
  }
  return changed;
}

std::vector<Piece> piecesOf(const SeenPieces& seen, const CellLayout& layout, Player viewer) {
  const std::string ofViewer = fmt::format("@{}", viewer);
  std::vector<Piece> pieces;
  for (const auto& [place, stack] : seen) {
    const bool isOwn = place.ends_with(ofViewer);
    const auto cell = cellAt(place.substr(0, place.size() - (isOwn ? ofViewer.size() : 0)), layout);
    if (cell && !seen.contains(place + ofViewer) && stack != nothingSeen) {
      for (const auto text : split(stack, "+")) {
        const Zone* zone = layout.zones.empty() ? nullptr : layout.zoneAt(std::get<int>(*cell));
        pieces.emplace_back(pieceFrom(text, *cell)).heldIn =
            zone != nullptr ? zone->type : ZoneType::none;
      }
    }
  }
  return pieces;
}

std::string describePieceChanges(const CellLayout& layout, const SeenPieces& old,
                                 const SeenPieces& now) {
  return describeMoveChanges(layout, piecesChanged(now, old), piecesChanged(old, now));
}

std::string describeMoveChanges(const CellLayout& layout, const SeenPieces& old,
                                const SeenPieces& now) {
  constexpr std::size_t mostNamed = 3;
  Names parts;
  for (const auto& [place, stack] : piecesChanged(old, now)) {
    const std::string name = placeName(layout, place);
    const std::string was = old.contains(place) ? stackName(layout, old.at(place)) : "";
    if (!now.contains(place)) {
      parts.push_back(fmt::format("{} stays as it is, instead of having {}", name, was));
    } else {
      parts.push_back(fmt::format("{} has {} instead of {}", name, stackName(layout, stack),
                                  was.empty() ? "staying as it is" : was));
    }
  }
  if (const std::size_t others = parts.size() - std::min(parts.size(), mostNamed); others > 0) {
    parts.resize(mostNamed);
    parts.push_back(
        fmt::format("{} differ{}", counted(others, "more place"), others > 1 ? "" : "s"));
  }
  return join(parts, ", and ");
}

int clutterOf(const Game& game, const Position& position) {
  return game.layout().isText ? static_cast<int>(boardText(game, position).size())
                              : game.piecesInPlay(position);
}

} // namespace mangala
