#include "base/unicode.h"
#include "engine/board_fields.h"
#include "games/crossword/parts.h"

#include <algorithm>
#include <cstring>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala::crossword {
namespace {

const Names phaseNames{"turn", "deal", "draw", "challenge", "over"};

// A position's state is the board's bytes.
static_assert(std::has_unique_object_representations_v<Board>);

/// Reads a list of strings. A null item counts as "", because YAML reads an empty rack as null.
Result<Names> textsIn(const Json& board, const std::string& key, std::string_view help) {
  const Json list = board.value(key, Json());
  Names texts;
  for (const Json& item : list) {
    if (!list.is_array() || !(item.is_string() || item.is_null())) {
      return Failure{quote(key) + " must be a list of texts", std::string(help)};
    }
    texts.push_back(item.is_null() ? "" : withAsciiForms(item.get<std::string>()));
  }
  return texts;
}

std::optional<Failure> readRows(const Rules& rules, const Json& json, Board& board) {
  const std::string help =
      fmt::format("write {0} rows of {0} squares, with a dot for an empty one", side);
  const auto rows = textsIn(json, "rows", help);
  if (!rows) {
    return rows.failure();
  }
  if (!json.value("rows", Json()).is_null() && rows->size() != side) {
    return Failure{"`rows` has " + counted(rows->size(), "row"), help};
  }
  for (std::size_t row = 0; row < rows->size(); ++row) {
    const std::u32string characters = codePoints(trim((*rows)[row]));
    if (characters.size() != side) {
      return Failure{fmt::format("row {} has {}", row + 1, counted(characters.size(), "square")),
                     help};
    }
    for (std::size_t column = 0; column < side; ++column) {
      const auto tile = tileOf(*rules.tiles, characters[column]);
      if (!tile && characters[column] != '.') {
        Failure failure = unknownTile(*rules.tiles, characters[column]);
        failure.message += " for " + squareName(static_cast<int>(row * side + column));
        return failure;
      }
      board.squares[row * side + column] = tile.value_or(0);
    }
  }
  return std::nullopt;
}

std::optional<Failure> readRacks(const Rules& rules, const Json& json, Board& board) {
  const std::string help = R"(write a rack for each player, as in ["AEINST?", "BCD"])";
  auto racks = textsIn(json, "racks", help);
  if (!racks) {
    return racks.failure();
  }
  if (std::ssize(*racks) != rules.players) {
    return Failure{fmt::format("the board has {}, and the option `players` is {}",
                               counted(racks->size(), "rack"), rules.players),
                   help};
  }
  const Json swapped = json.value("swapped", Json());
  (*racks).push_back(swapped.is_string() ? swapped.get<std::string>()
                                         : (swapped.is_null() ? "" : compactJson(swapped)));
  for (int i = 0; i <= rules.players; ++i) {
    const auto tiles = readTiles(*rules.tiles, (*racks)[i]);
    if (!tiles) {
      return tiles.failure();
    }
    (i < rules.players ? board.racks[i] : board.swapped) = *tiles;
  }
  return std::nullopt;
}

std::optional<Failure> readLaid(const Rules& rules, const Json& json, Board& board) {
  const std::string help = "`laid` has the squares of the last play's new tiles, as in [H8, I8]";
  const auto names = textsIn(json, "laid", help);
  if (!names) {
    return names.failure();
  }
  std::set<int> squares;
  for (const std::string& name : *names) {
    const auto square = squareOf(name);
    if (!square || board.squares[*square] == 0 || !squares.insert(*square).second) {
      return Failure{quote(name) + " is not the square of another tile", help};
    }
  }
  if (squares.empty()) {
    return std::nullopt;
  }
  const auto share = [&](auto line) {
    return std::ranges::all_of(squares, [&](int at) { return line(at) == line(*squares.begin()); });
  };
  if (!share([](int at) { return at / side; }) && !share([](int at) { return at % side; })) {
    return Failure{"the squares of `laid` are not in one line", help};
  }
  if (std::ssize(squares) + sizeOf(board.racks[previousPlayer(rules, board)]) > rackSize) {
    return Failure{"the player who laid those tiles holds too many",
                   "they draw only after the answer, and `player` is the one who answers"};
  }
  std::ranges::copy(squares, board.laid.begin());
  board.laidCount = static_cast<std::uint16_t>(squares.size());
  const Judgement judged = judgementOf(rules, board, {Verb::accept});
  if (!rules.hasChallenges || judged.fault) {
    return Failure{rules.hasChallenges
                       ? "`laid` is no legal play: " + failureOf(rules, judged).message
                       : "only `judge: challenge` has a play that awaits an answer",
                   help};
  }
  return std::nullopt;
}

std::optional<Failure> whyUnreachable(const Rules& rules, const Board& board) {
  const auto unseen = unseenOn(rules, board);
  for (Tile kind = 1; kind < hidden; ++kind) {
    if (const int count = rules.tiles->counts[kind]; unseen[kind] < 0) {
      return Failure{fmt::format("the board and the racks have {} of {}, and the game has {}",
                                 count - unseen[kind], quote(tileName(*rules.tiles, kind)), count),
                     "a small letter on the board is a blank"};
    }
  }
  if (bagSize(rules, board) < 0) {
    return Failure{fmt::format("there are more than {} tiles", tilesInAll), "shorten a rack"};
  }
  if ((board.phase == Phase::challenge) != (board.laidCount > 0)) {
    return Failure{"the `phase` is `challenge` exactly when the board has `laid`",
                   "leave `phase` out"};
  }
  const bool draws = board.phase == Phase::draw || board.phase == Phase::deal;
  if (draws && tilesDue(rules, board) == 0) {
    return Failure{fmt::format("player {} has nothing to draw", board.player + 1),
                   "leave `phase` out"};
  }
  if (board.phase == Phase::deal && board.squares != Squares()) {
    return Failure{"tiles are on the board during the deal", "write `phase: draw`"};
  }
  if ((board.phase != Phase::draw && (board.skips > 0 || sizeOf(board.swapped) > 0)) ||
      sizeOf(board.swapped) + sizeOf(board.racks[board.player]) > rackSize) {
    return Failure{"`swapped` and `skips` are for a player who is about to draw",
                   "write `phase: draw`, and take the swapped tiles out of the rack"};
  }
  if (board.phase == Phase::turn && board.scoreless >= scorelessTurns * rules.players) {
    return Failure{fmt::format("{} scoreless turns would have ended the game", board.scoreless),
                   "write fewer"};
  }
  return std::nullopt;
}

} // namespace

Board boardOf(const Position& position) {
  Board board;
  std::memcpy(static_cast<void*>(&board), position.state.data(), sizeof board);
  return board;
}

Position positionOf(const Rules& rules, const Board& board) {
  Position position{std::vector<int>(sizeof board / sizeof(int))};
  std::memcpy(position.state.data(), &board, sizeof board);
  if (board.phase == Phase::over) {
    const auto winner = endingOf(rules, board).winner;
    position.winner = winner ? *winner + 1 : nobody;
  } else {
    position.mover = board.player + 1;
    position.awaitsChance = board.phase == Phase::deal || board.phase == Phase::draw;
  }
  return position;
}

Result<Position> readBoard(const Rules& rules, const Json& json) {
  BoardFields fields(
      json, {"rows", "racks", "scores", "player", "phase", "laid", "scoreless", "swapped", "skips"},
      R"({"racks":["AEINST?","BCD"],"player":1})");
  Board board;
  std::optional<Failure> fault = fields.fault();
  fault = fault ? fault : readRacks(rules, json, board);
  if (fault) {
    return *fault;
  }
  std::ranges::copy(fields.list("scores", rules.players, {-mostPoints, mostPoints}, 0),
                    board.scores.begin());
  board.player = fields.number("player", {1, rules.players}, 1) - 1;
  board.scoreless = fields.number("scoreless", {0, scorelessTurns * rules.players + 1}, 0);
  board.skips = static_cast<std::uint16_t>(fields.number("skips", {0, 1}, 0));
  for (const auto read : {readRows, readLaid}) {
    fault = fault ? fault : read(rules, json, board);
  }
  const bool isDeal = board.squares == Squares() && sizeOf(board.racks[board.player]) == 0;
  const Phase usual = board.laidCount > 0 ? Phase::challenge : (isDeal ? Phase::deal : Phase::turn);
  board.phase = Phase(fields.choice("phase", phaseNames, static_cast<int>(usual)));
  fault = fault ? fault : (fields.fault() ? fields.fault() : whyUnreachable(rules, board));
  if (fault) {
    return *fault;
  }
  return positionOf(rules, board);
}

Json writeBoard(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  Json json = objectWithCapacity(9);
  Names rows(side);
  for (int square = 0; square < squareCount; ++square) {
    rows[square / side] += tileName(*rules.tiles, board.squares[square]);
  }
  json["rows"] = std::move(rows);
  json["racks"] = namesOf(std::span(board.racks).first(rules.players),
                          [&](const Tiles& rack) { return tilesText(*rules.tiles, rack); });
  json["scores"] = std::span(board.scores).first(rules.players);
  json["player"] = board.player + 1;
  // An empty rack on an empty board would otherwise be read as the deal.
  if (board.phase != Phase::turn || sizeOf(board.racks[board.player]) == 0) {
    json["phase"] = phaseNames[static_cast<std::size_t>(board.phase)];
  }
  if (board.laidCount > 0) {
    json["laid"] = namesOf(std::span(board.laid).first(board.laidCount), squareName);
  }
  if (board.scoreless > 0) {
    json["scoreless"] = board.scoreless;
  }
  if (sizeOf(board.swapped) > 0) {
    json["swapped"] = tilesText(*rules.tiles, board.swapped);
  }
  if (board.skips > 0) {
    json["skips"] = board.skips;
  }
  return json;
}

std::optional<Failure> checkJoined(const Position& position) {
  Squares left = boardOf(position).squares;
  for (std::vector reached{centre}; !reached.empty();) {
    const int square = reached.back();
    reached.pop_back();
    if (std::exchange(left[square], 0) != 0) {
      reached.insert(reached.end(), {square % side > 0 ? square - 1 : square,
                                     square % side + 1 < side ? square + 1 : square,
                                     square >= side ? square - side : square,
                                     square + side < squareCount ? square + side : square});
    }
  }
  for (int square = 0; square < squareCount; ++square) {
    if (left[square] != 0) {
      return Failure{"the tile at " + squareName(square) + " is not joined to the centre",
                     "no game reaches this board: the first play covers " + squareName(centre)};
    }
  }
  return std::nullopt;
}

} // namespace mangala::crossword
