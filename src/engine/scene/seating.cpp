#include "engine/scene/seating.h"

#include "engine/scene/items.h"

#include <algorithm>
#include <cmath>

namespace mangala {
namespace {

// These lengths are for a table that is `tableWidth` wide. They grow with a wider board, so that
// they come to the same number of pixels on a phone.
constexpr double tableWidth = 720;
constexpr double tableGap = 8;
/// What stays in sight of a card in a hand. It is 24 pixels on a screen of 360.
constexpr double leastStrip = 50;
constexpr double leastPieceWidth = 56;
constexpr double seatWidth = 148;
constexpr double plateHeight = 36;
constexpr double leastMiddle = 200;

/// How large a zone's pieces are drawn. Only a small zone's may be too narrow to tap one by one.
enum class ZoneSize { full, small, row, central };

/// A `full` zone has no limit.
const std::map<ZoneSize, double> tallestPiece{
    {ZoneSize::small, 72}, {ZoneSize::row, 104}, {ZoneSize::central, 128}};

using Blocks = std::vector<TableBlock>;
using PartKind = TablePart::Kind;

void putBlock(TableBlock& onto, const TableBlock& block, double left, double top) {
  for (TablePart part : block.parts) {
    part.x += left;
    part.y += top;
    onto.parts.push_back(part);
  }
}

TableBlock singleBlock(PartKind kind, int index, double width, double height, double scale = 1) {
  return {width, height, {{kind, index, width / 2, height / 2, width, height, scale}}};
}

class Seating {
public:
  Seating(const Game& game, const Json& look, const std::vector<Holding>& holdings, int boardWidth)
      : zones_(&game.layout().zones), look_(&look), holdings_(&holdings),
        width_(std::max(tableWidth, boardWidth + 2 * tableGap)), unit_(width_ / tableWidth),
        gap_(tableGap * unit_) {}

  /// `seats` starts with the player at the bottom.
  TableBlock table(const std::vector<Player>& seats, const Scene& board) const {
    const double room = width_ - 2 * gap_;
    const bool hasSeats = std::ranges::any_of(*zones_, &Zone::owner);
    std::vector<Player> across(seats.begin() + 1, hasSeats ? seats.end() : seats.begin() + 1);
    const auto needsWidth = [](const Zone& zone) {
      return zone.owner == nobody && zone.type != ZoneType::pile;
    };
    const bool hasSides = board.width == 0 && across.size() >= 2 &&
                          std::ranges::none_of(*zones_, needsWidth) && isCompact(across.front()) &&
                          isCompact(across.back());
    const double side = seatWidth * unit_;
    Blocks middle{centre(seats, board, hasSides ? room - 2 * (side + gap_) : room)};
    if (hasSides) {
      middle = {seat(across.front(), side), middle[0], seat(across.back(), side)};
      across = {across.begin() + 1, across.end() - 1};
    }
    const auto columns = static_cast<double>(std::clamp<std::size_t>(across.size(), 1, 4));
    Blocks top;
    for (const Player player : across) {
      top.push_back(seat(player, isCompact(player) ? (room + gap_) / columns - gap_ : room));
    }
    Blocks bands(top.empty() ? 0 : 1, flow(top, room));
    bands.push_back(flow(middle, room));
    if (hasSeats) {
      bands.push_back(seat(seats[0], room, true));
    }
    const TableBlock inner = flow(bands, room);
    TableBlock table{width_, inner.height + 2 * gap_};
    putBlock(table, inner, gap_, gap_);
    return table;
  }

private:
  /// Fills lines from the left, and centres each line.
  TableBlock flow(const Blocks& blocks, double room) const {
    TableBlock all{room};
    for (std::size_t first = 0, end = 0; first < blocks.size(); first = end) {
      double width = -gap_;
      double height = 0;
      for (; end < blocks.size() && (end == first || width + gap_ + blocks[end].width < room + 1);
           ++end) {
        width += gap_ + blocks[end].width;
        height = std::max(height, blocks[end].height);
      }
      const double top = first == 0 ? 0 : all.height + gap_;
      double left = (room - width) / 2;
      for (std::size_t i = first; i < end; ++i) {
        putBlock(all, blocks[i], left, top + (height - blocks[i].height) / 2);
        left += blocks[i].width + gap_;
      }
      all.height = top + height;
    }
    return all;
  }

  /// A seat is drawn small if it has no hand or row in which several pieces must be told apart.
  bool isCompact(Player player) const {
    for (std::size_t i = 0; i < zones_->size(); ++i) {
      const Holding& held = (*holdings_)[i];
      if ((*zones_)[i].owner == player && (*zones_)[i].type != ZoneType::pile &&
          held.pieces.size() > 1 && !held.isBunch()) {
        return false;
      }
    }
    return true;
  }

  /// The pieces touch, and each line starts under the end of the line before.
  TableBlock chain(TablePart piece, double room) const {
    const auto count = static_cast<int>((*holdings_)[piece.index].pieces.size());
    const int perLine = std::clamp(static_cast<int>(room / piece.width), 1, count);
    const int lines = (count + perLine - 1) / perLine;
    const double drop = piece.height + 2 * gap_;
    TableBlock block = singleBlock(PartKind::zone, piece.index, perLine * piece.width,
                                   piece.height + (lines - 1) * drop, piece.scale);
    piece.shownWidth = piece.width;
    piece.shownHeight = piece.height;
    for (; piece.piece < count; ++piece.piece) {
      const auto [line, place] = std::div(piece.piece, perLine);
      piece.isReversed = line % 2 == 1;
      piece.x = ((piece.isReversed ? perLine - 1 - place : place) + 0.5) * piece.width;
      piece.y = piece.height / 2 + line * drop;
      block.parts.push_back(piece);
    }
    return block;
  }

  /// A hand takes all of the room.
  TableBlock zone(int index, double room, ZoneSize zoneSize) const {
    const Zone& zone = (*zones_)[index];
    const Holding& held = (*holdings_)[index];
    const Json& size = artOf(*look_, "cells", zone.name)["size"];
    const double smallest = leastPieceWidth * unit_ / size[0].get<double>();
    const double fit =
        zoneSize == ZoneSize::full ? 1 : tallestPiece.at(zoneSize) * unit_ / size[1].get<double>();
    const double wanted = zoneSize == ZoneSize::small ? std::min(std::max(1.0, smallest), fit)
                                                      : std::max(smallest, std::min(1.0, fit));
    const double scale = std::max(whole(100 * wanted), 1) / 100.0;
    const double width = size[0].get<double>() * scale;
    const double height = size[1].get<double>() * scale;
    if (zone.type == ZoneType::pile) {
      return singleBlock(PartKind::zone, index, width, height, scale);
    }
    if (zone.isChain && held.pieces.size() > 1 && !held.isBunch()) {
      return chain({PartKind::piece, index, 0, 0, width, height, scale}, room);
    }
    const bool isHand = zone.type == ZoneType::hand;
    const double lift = isHand && zoneSize == ZoneSize::full ? handLift * scale : 0;
    const double apart = width + gap_ / 2;
    const int count = held.isBunch() ? 0 : static_cast<int>(held.pieces.size());
    const double least = isHand ? std::min(leastStrip * unit_, apart) : apart;
    const int most = 1 + static_cast<int>(std::max(room - width + 0.01, 0.0) / least);
    const int lines = std::max((count + most - 1) / most, 1);
    const int perLine = std::max((count + lines - 1) / lines, 1);
    const double step = std::min(apart, (room - width) / std::max(perLine - 1, 1));
    const double drop = isHand && step < apart ? 0.6 * height : height + gap_ / 2;
    const double filled =
        width + (held.isBunch() ? (held.total() - 1) * apart : (perLine - 1) * step);
    // A small row keeps its width as it empties, so that the name beside it stays in place.
    const bool isWide = isHand || (zoneSize == ZoneSize::small && !held.pieces.empty());
    TableBlock block = singleBlock(PartKind::zone, index, isWide ? room : std::min(filled, room),
                                   height + (lines - 1) * drop, scale);
    block.parts[0].y += lift;
    block.height += lift;
    for (int i = 0; i < count; ++i) {
      const auto [line, place] = std::div(i, perLine);
      const int inLine = std::min(perLine, count - line * perLine);
      block.parts.push_back({PartKind::piece, index,
                             block.width / 2 + (place - (inLine - 1) / 2.0) * step,
                             lift + height / 2 + line * drop, width, height, scale, i,
                             place + 1 < inLine ? std::min(step, width) : width,
                             line + 1 < lines ? std::min(drop, height) : height});
    }
    return block;
  }

  /// The name, then the piles, then the rows and the hands. Piles are small, and so are the other
  /// players' zones that need not be read piece by piece.
  TableBlock seat(Player player, double room, bool isAtBottom = false) const {
    const double side = std::min(seatWidth * unit_, room);
    Blocks blocks{singleBlock(PartKind::plate, player, side, plateHeight * unit_)};
    for (const ZoneType type : {ZoneType::pile, ZoneType::row, ZoneType::hand}) {
      for (int i = 0; i < std::ssize(*zones_); ++i) {
        const Zone& each = (*zones_)[i];
        if (each.owner == player && each.type == type && !each.isCentral) {
          const Holding& held = (*holdings_)[i];
          const bool isIdle = held.pieces.empty() || held.isBunch();
          const bool shrinks =
              type == ZoneType::pile || (!isAtBottom && (isIdle || isCompact(player)));
          const ZoneSize usual = type == ZoneType::row ? ZoneSize::row : ZoneSize::full;
          blocks.push_back(zone(i, shrinks ? side : room, shrinks ? ZoneSize::small : usual));
        }
      }
    }
    return flow(blocks, room);
  }

  /// Up to four players' piles, each on its player's side. `first` is the zone of player 1.
  TableBlock cross(int first, const std::vector<Player>& seats) const {
    Blocks piles;
    for (const Player player : seats) {
      piles.push_back(zone(first + player - 1, 0, ZoneSize::central));
    }
    const double across = piles[0].width + gap_;
    const double down = piles[0].height + gap_;
    const bool isWide = seats.size() > 2;
    TableBlock block{isWide ? 3 * across - gap_ : piles[0].width, 2 * down - gap_};
    const double middle = isWide ? across : 0;
    for (std::size_t i = 0; i < piles.size(); ++i) {
      const bool isSide = isWide && (i == 1 || i + 1 == piles.size());
      const double onSide = i == 1 ? 0 : 2 * across;
      putBlock(block, piles[i], isSide ? onSide : middle, isSide ? down / 2 : (i == 0 ? down : 0));
    }
    return block;
  }

  TableBlock centre(const std::vector<Player>& seats, const Scene& board, double room) const {
    Blocks blocks(board.width > 0 ? 1 : 0,
                  singleBlock(PartKind::board, 0, board.width, board.height));
    for (int i = 0; i < std::ssize(*zones_); ++i) {
      const Zone& each = (*zones_)[i];
      if (each.owner == nobody || (each.isCentral && seats.size() > 4)) {
        blocks.push_back(zone(i, room, each.isCentral ? ZoneSize::central : ZoneSize::full));
      } else if (each.isCentral && each.owner == 1) {
        blocks.push_back(cross(i, seats));
      }
    }
    const TableBlock flowed = flow(blocks, room);
    TableBlock block{room, std::max(flowed.height, leastMiddle * unit_)};
    putBlock(block, flowed, 0, (block.height - flowed.height) / 2);
    return block;
  }

  const std::vector<Zone>* zones_;
  const Json* look_;
  const std::vector<Holding>* holdings_;
  double width_;
  double unit_;
  double gap_;
};

} // namespace

int Holding::total() const {
  int total = 0;
  std::ranges::for_each(pieces, [&](const Piece& piece) { total += piece.count.value_or(1); });
  return total;
}

bool Holding::isBunch() const {
  return total() > 1 && std::ranges::all_of(pieces, [&](const Piece& piece) {
           return pieceName(piece) == pieceName(pieces[0]);
         });
}

TableBlock seatTable(const Game& game, const Json& look, const std::vector<Holding>& holdings,
                     const Scene& board, Player viewer) {
  std::vector<Player> seats;
  seats.reserve(game.players());
  for (int i = 0; i < game.players(); ++i) {
    seats.push_back((std::max(viewer, 1) - 1 + i) % game.players() + 1);
  }
  return Seating(game, look, holdings, board.width).table(seats, board);
}

} // namespace mangala
