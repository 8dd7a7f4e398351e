#include "games/tictactoe/game.h"

#include "core/words.h"
#include "games/tictactoe/notation.h"
#include "games/tictactoe/picture.h"
#include "games/tictactoe/vocabulary.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::tictactoe {
namespace {

class TicTacToe final : public Game {
public:
  const Vocabulary& vocabulary() const override { return vocabulary_; }

  Position start() const override { return {Board(cellCount, emptyCell), 1}; }

  std::vector<Move> legalMoves(const Position& position) const override {
    std::vector<Move> moves;
    for (int cell = 0; cell < cellCount && !position.isOver(); ++cell) {
      if (position.state[cell] == emptyCell) {
        moves.push_back(std::to_string(cell));
      }
    }
    return moves;
  }

  Position next(const Position& position, const Move& move) const override {
    Board board = position.state;
    board[std::stoi(move)] = markOf(position.mover);
    return {board, moverOf(board)};
  }

  Outcome play(const Position& position, const Move& move) const override {
    const Position after = next(position, move);
    return withEndingFacts(
        {position, move, after, winnerOf(after.state), factsOf(position, std::stoi(move), after)},
        laterFactsOf(position, std::stoi(move), after));
  }

  std::vector<int> score(const Position& position) const override {
    const auto winner = winnerOf(position.state);
    return {winner == 1 ? 1 : 0, winner == 2 ? 1 : 0};
  }

  int piecesInPlay(const Position& position) const override {
    return cellCount - static_cast<int>(std::ranges::count(position.state, emptyCell));
  }

  std::vector<Position> neighbours(const Position& position) const override {
    std::vector<Position> positions;
    for (int one = 0; one < cellCount; ++one) {
      for (int other = 0; other < one; ++other) {
        Position swapped = position;
        std::swap(swapped.state[one], swapped.state[other]);
        if (swapped != position && !winnerOf(swapped.state)) {
          positions.push_back(swapped);
        }
      }
    }
    return positions;
  }

  Result<Position> parseBoard(std::string_view text,
                              std::optional<Player> /*mover*/) const override {
    const auto board = parseMarks(text);
    if (!board) {
      return board.failure();
    }
    return Position{*board, moverOf(*board)};
  }

  Result<Move> parseMove(const Position& position, std::string_view text) const override {
    const auto cell = parseCell(position.state, text);
    return cell ? Result<Move>(std::to_string(*cell)) : cell.failure();
  }

  Json layout() const override {
    Json cells = Json::array();
    for (int cell = 0; cell < cellCount; ++cell) {
      cells.push_back({{"index", cell}, {"kind", "square"}, {"number", cell + 1}});
    }
    return {
        {"rows", {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}}, {"cells", cells}, {"stores", Json::array()}};
  }

  Json boardJson(const Position& position) const override { return position.state; }
  Json moveJson(const Move& move) const override { return std::stoi(move); }

  Json details(const Outcome& outcome) const override {
    const std::vector path{std::stoi(outcome.move)};
    Json steps = Json::array();
    steps.push_back({{"kind", "mark"}, {"cells", path}});
    if (const auto line = winningCells(outcome.after.state, outcome.before.mover); !line.empty()) {
      steps.push_back({{"kind", "line"}, {"cells", line}});
    }
    return {{"path", path}, {"steps", steps}};
  }

  std::vector<Position> simplerPositions(const Position& position) const override {
    std::vector<Position> positions;
    for (int cross = 0; cross < cellCount; ++cross) {
      for (int nought = 0; nought < cellCount; ++nought) {
        if (position.state[cross] == markOf(1) && position.state[nought] == markOf(2)) {
          positions.push_back(position);
          positions.back().state[cross] = positions.back().state[nought] = emptyCell;
        }
      }
    }
    return positions;
  }

  std::string nameMove(const Move& move) const override {
    return fmt::format("index {} (square {})", move, std::stoi(move) + 1);
  }

  std::string nameMoveForPlayers(const Move& move) const override {
    return std::to_string(std::stoi(move) + 1);
  }

  std::string summarise(const Outcome& outcome) const override {
    if (outcome.winner) {
      return outcome.winner == nobody ? "draws" : "wins";
    }
    const auto count = [&](auto fact) { return std::get<int>(valueOf(outcome.facts, fact)); };
    return fmt::format("{}has {}, faces {}",
                       std::get<bool>(valueOf(outcome.facts, "blocks")) ? "blocks, " : "",
                       counted(count("threats"), "threat"), count("opponentThreats"));
  }

  std::string draw(const Position& position, const Outcome* marked,
                   DrawingStyle style) const override {
    const Palette palette = style.palette;
    const bool hasIndices = style.audience == Audience::developer;
    const auto line = winningCells(position.state, winnerOf(position.state).value_or(nobody));
    const auto square = [&](int cell) {
      const char letter = letterOf(position.state[cell]);
      if (marked != nullptr && std::stoi(marked->move) == cell) {
        return palette.paint(Ink::yellow, fmt::format("[{}]", letter));
      }
      return std::ranges::count(line, cell) == 1
                 ? palette.paint(Ink::green, fmt::format("*{}*", letter))
                 : fmt::format(" {} ", letter);
    };
    std::string text =
        "┌───┬───┬───┐" + palette.paint(Ink::faint, hasIndices ? "  index   square" : "") + "\n";
    for (int first = 0; first < cellCount; first += 3) {
      const auto labels =
          (hasIndices ? fmt::format("  {} {} {} ", first, first + 1, first + 2) : "") +
          fmt::format("  {} {} {}", first + 1, first + 2, first + 3);
      text += fmt::format("│{}│{}│{}│{}\n", square(first), square(first + 1), square(first + 2),
                          palette.paint(Ink::faint, labels));
      text += first + 3 < cellCount ? "├───┼───┼───┤\n" : "└───┴───┴───┘\n";
    }
    return text;
  }

  Picture picture(const Position& position, const Outcome* marked) const override {
    return paintBoard(position.state,
                      marked != nullptr ? std::optional(std::stoi(marked->move)) : std::nullopt);
  }

private:
  Vocabulary vocabulary_ = makeVocabulary();
};

Result<std::shared_ptr<const Game>> create(const Values& /*options*/) {
  return {std::make_shared<TicTacToe>()};
}

} // namespace

Engine engine() {
  return {"tictactoe", {}, create};
}

} // namespace mangala::tictactoe
