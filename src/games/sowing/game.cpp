#include "games/sowing/game.h"

#include "core/words.h"
#include "games/sowing/drawing.h"
#include "games/sowing/edge_cases.h"
#include "games/sowing/notation.h"
#include "games/sowing/options.h"
#include "games/sowing/picture.h"
#include "games/sowing/solver/solver.h"
#include "games/sowing/vocabulary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <numeric>

namespace mangala::sowing {
namespace {

class SowingGame final : public Game {
public:
  explicit SowingGame(const Rules& rules) : rules_(rules), vocabulary_(vocabularyOf(rules)) {}

  const Vocabulary& vocabulary() const override { return vocabulary_; }

  Position start() const override { return {startBoard(rules_), 1}; }

  std::vector<Move> legalMoves(const Position& position) const override {
    std::vector<Move> moves;
    if (position.isOver()) {
      return moves;
    }
    moves.reserve(rules_.pits);
    for (int pit = rules_.firstPit(position.mover); pit < rules_.store(position.mover); ++pit) {
      if (position.state[pit] > 0) {
        moves.push_back(std::to_string(pit));
      }
    }
    return moves;
  }

  Position next(const Position& position, const Move& move) const override {
    Turn turn = playPit(rules_, position.state, std::stoi(move));
    const Player mover = nextPlayer(turn);
    return {std::move(turn.board), mover};
  }

  Outcome play(const Position& position, const Move& move) const override {
    const int pit = std::stoi(move);
    const Turn turn = playPit(rules_, position.state, pit);
    return withEndingFacts(
        {
            .before = {position.state, turn.mover},
            .move = move,
            .after = {turn.board, nextPlayer(turn)},
            .winner = turn.endsGame ? std::optional(leader(rules_, turn.board)) : std::nullopt,
            .facts = factsOf(rules_, position.state, pit, turn),
        },
        laterFactsOf(rules_, position.state, pit, turn));
  }

  std::vector<int> score(const Position& position) const override {
    return {position.state[rules_.store(1)], position.state[rules_.store(2)]};
  }

  int greatestLead() const override { return mostStones; }

  std::unique_ptr<Solver> solver(const SolverSettings& settings) const override {
    return makeSolver(rules_, settings);
  }

  int piecesInPlay(const Position& position) const override {
    const auto stores = score(position);
    return std::accumulate(position.state.begin(), position.state.end(), -stores[0] - stores[1]);
  }

  std::vector<Position> neighbours(const Position& position) const override {
    return withOneStoneMoved(rules_, position);
  }

  Result<Position> parseBoard(std::string_view text, std::optional<Player> mover) const override {
    const auto board = parseCounts(rules_, text);
    if (!board) {
      return board.failure();
    }
    const Player player = mover.value_or(1);
    if (player != 1 && player != 2) {
      return Failure{fmt::format("there is no player {}", player), "the players are 1 and 2"};
    }
    return Position{*board, isOver(rules_, *board) ? nobody : player};
  }

  Result<Move> parseMove(const Position& position, std::string_view text) const override {
    const auto pit = parsePit(rules_, position.state, text);
    return pit ? Result<Move>(std::to_string(*pit)) : pit.failure();
  }

  std::optional<Failure> checkMaterial(const Position& position) const override {
    const int total = std::accumulate(position.state.begin(), position.state.end(), 0);
    const int missing = rules_.totalStones() - total;
    if (missing == 0) {
      return std::nullopt;
    }
    return Failure{fmt::format("the board holds {}, but the game has {}", counted(total, "stone"),
                               rules_.totalStones()),
                   fmt::format("{} {}; the stores, indices {} and {}, count too",
                               missing > 0 ? "add" : "remove", counted(std::abs(missing), "stone"),
                               rules_.store(1), rules_.store(2))};
  }

  Json layout() const override {
    std::vector<int> top;
    std::vector<int> bottom;
    for (int pit = 0; pit < rules_.pits; ++pit) {
      top.push_back(rules_.opposite(pit));
      bottom.push_back(pit);
    }
    Json cells = Json::array();
    for (int cell = 0; cell < rules_.cells(); ++cell) {
      cells.push_back({{"index", cell},
                       {"kind", rules_.isStore(cell) ? "store" : "pit"},
                       {"player", rules_.owner(cell)}});
      if (!rules_.isStore(cell)) {
        cells.back()["number"] = rules_.pitNumber(cell);
      }
    }
    return {{"rows", std::vector{top, bottom}},
            {"cells", cells},
            {"stores", std::vector{rules_.store(1), rules_.store(2)}}};
  }

  Json boardJson(const Position& position) const override { return position.state; }
  Json moveJson(const Move& move) const override { return std::stoi(move); }

  Json details(const Outcome& outcome) const override {
    const Turn turn = turnOf(outcome);
    const int store = rules_.store(turn.mover);
    Json steps = Json::array();
    steps.push_back({{"kind", "sow"}, {"from", std::stoi(outcome.move)}, {"cells", turn.path}});
    if (turn.capture != Capture::none) {
      steps.push_back({{"kind", "capture"}, {"cells", turn.capturedPits}, {"to", store}});
    }
    if (turn.extraTurn) {
      steps.push_back({{"kind", "extraTurn"}, {"cells", std::vector{store}}});
    }
    if (turn.swept > 0) {
      steps.push_back({{"kind", "sweep"}, {"cells", turn.sweptPits}});
      if (turn.sweptTo != nobody) {
        steps.back()["to"] = rules_.store(turn.sweptTo);
      }
    }
    return {{"path", turn.path}, {"steps", steps}};
  }

  std::vector<Position> edgeCases() const override { return edgeCasesOf(rules_); }

  std::vector<Position> simplerPositions(const Position& position) const override {
    return withFewerStones(rules_, position);
  }

  std::string nameMove(const Move& move) const override {
    return fmt::format("index {} (pit {})", move, rules_.pitNumber(std::stoi(move)));
  }

  std::string nameMoveForPlayers(const Move& move) const override {
    return std::to_string(rules_.pitNumber(std::stoi(move)));
  }

  std::string summarise(const Outcome& outcome) const override {
    const Turn turn = turnOf(outcome);
    const int last = turn.path.back();
    std::string text = rules_.isStore(last)
                           ? fmt::format("lands in player {}'s store", rules_.owner(last))
                           : fmt::format("lands on index {}, making {}", last, turn.landingCount);
    if (turn.capture != Capture::none) {
      text += fmt::format(", {} capture of {}",
                          turn.capture == Capture::even ? "even" : "empty-pit", turn.captured);
    }
    if (turn.extraTurn) {
      text += ", extra turn";
    }
    if (turn.endsGame) {
      text += fmt::format(", ends the game {}", fmt::join(score(outcome.after), "–"));
    }
    return text;
  }

  std::string draw(const Position& position, const Outcome* marked,
                   DrawingStyle style) const override {
    if (marked == nullptr) {
      return drawBoard(rules_, position.state, {}, nullptr, style);
    }
    if (position == marked->before) {
      return drawBoard(rules_, position.state, std::stoi(marked->move), nullptr, style);
    }
    const Turn turn = turnOf(*marked);
    return drawBoard(rules_, position.state, {}, &turn, style);
  }

  Picture picture(const Position& position, const Outcome* marked) const override {
    if (marked == nullptr) {
      return paintBoard(rules_, position.state, {});
    }
    return paintBoard(
        rules_, position.state,
        MarkedTurn{std::stoi(marked->move), turnOf(*marked), position != marked->before});
  }

private:
  /// Outcomes are kept by the hundred thousand, so they leave out what is cheap to work out again.
  Turn turnOf(const Outcome& outcome) const {
    return playPit(rules_, outcome.before.state, std::stoi(outcome.move));
  }

  Rules rules_;
  Vocabulary vocabulary_;
};

Result<std::shared_ptr<const Game>> create(const Values& options) {
  const auto rules = rulesFrom(options);
  if (!rules) {
    return rules.failure();
  }
  return {std::make_shared<SowingGame>(*rules)};
}

} // namespace

Engine engine() {
  return {"sowing", optionFields(), create};
}

} // namespace mangala::sowing
