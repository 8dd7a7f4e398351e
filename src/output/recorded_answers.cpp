#include "engine/outcome_json.h"
#include "engine/scene/scene.h"
#include "output/client_data.h"

#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

Json banJson(const ForbiddenMove& forbidden) {
  Json json{{"move", moveJson(forbidden.move)},
            {"ban", forbidden.ban},
            {"cell", cellJson(forbidden.cell)},
            {"pieces", piecesJson(forbidden.pieces)}};
  if (forbidden.from) {
    json["from"] = cellJson(*forbidden.from);
  }
  if (!forbidden.piece.empty()) {
    json["piece"] = forbidden.piece;
  }
  return json;
}

/// Records an engine's answers, each as `[call, arguments, result]`, without the options.
class Recorder {
public:
  explicit Recorder(const Game& game) : game_(&game) {}

  void addBoard(const Position& position) {
    const Json board = game_->writeBoard(position);
    if (!boards_.insert(compactJson(board)).second) {
      return;
    }
    for (Player viewer = 0; game_->hasSecrets() && viewer <= game_->players(); ++viewer) {
      const Position seen = game_->view(position, viewer);
      add("getView", Json::array({board, viewer}), game_->writeBoard(seen));
      addPieces(seen);
    }
    add("getScore", Json::array({board}), game_->score(position));
    if (position.awaitsChance) {
      Json chances = Json::array();
      for (const auto& [move, weight] : game_->chanceOutcomes(position)) {
        chances.push_back({{"move", moveJson(move)}, {"weight", weight}});
      }
      add("getChances", Json::array({board}), chances);
    }
    addPieces(position);
  }

  void addBan(const ForbiddenExample& example) {
    const auto& [position, forbidden] = example;
    addTurn(position);
    if (game_->hasManyMoves()) {
      add("getBan",
          Json::array({game_->writeBoard(position), moveJson(forbidden.move), position.mover}),
          banJson(forbidden));
    }
  }

  void addTurn(const Position& position) {
    const Json board = game_->writeBoard(position);
    const Json arguments = Json::array({board, position.mover});
    addBoard(position);
    if (!turnsAndMoves_.insert(compactJson(arguments)).second) {
      return;
    }
    Json moves = Json::array();
    std::ranges::transform(game_->legalMoves(position), std::back_inserter(moves), moveJson);
    add("getValidMoves", arguments, moves);
    Json forbidden = Json::array();
    for (const ForbiddenMove& each : game_->forbiddenMoves(position)) {
      forbidden.push_back(banJson(each));
    }
    add("getForbiddenMoves", arguments, forbidden);
  }

  void addMove(const Outcome& outcome) {
    const Json arguments = Json::array(
        {game_->writeBoard(outcome.before), moveJson(outcome.move), outcome.before.mover});
    addTurn(outcome.before);
    addBoard(outcome.after);
    if (turnsAndMoves_.insert(compactJson(arguments)).second) {
      add("applyMove", arguments, outcomeJson(*game_, outcome));
    }
  }

  void addAttempts(const std::vector<Attempt>& attempts) {
    for (const Attempt& attempt : attempts) {
      addMove(attempt.outcome);
      // A client works out a move's taps on the mover's view.
      addMove(foreseen(*game_, attempt.outcome));
      std::ranges::for_each(attempt.replies, [&](const Outcome& reply) { addMove(reply); });
      std::ranges::for_each(attempt.line, [&](const Outcome& later) { addMove(later); });
      addAttempts(attempt.next);
    }
  }

  Json finish() && { return std::move(answers_); }

private:
  void addPieces(const Position& position) {
    const Json board = game_->writeBoard(position);
    if (!game_->layout().isText && drawn_.insert(compactJson(board)).second) {
      add("getPieces", Json::array({board}), piecesJson(game_->pieces(position)));
    }
  }

  /// Stores the answer as a JSON string, which type checkers and bundlers need not parse.
  void add(const char* call, const Json& arguments, const Json& result) {
    answers_.push_back(compactJson(Json::array({call, arguments, result})));
  }

  const Game* game_;
  std::set<std::string> boards_;
  std::set<std::string> drawn_;
  std::set<std::string> turnsAndMoves_;
  Json answers_ = Json::array();
};

} // namespace

Json recordedAnswers(const Game& game, const std::vector<PlayedRule>& rules,
                     const std::vector<const PlayedLesson*>& puzzles) {
  Recorder recorder(game);
  recorder.addTurn(game.start());
  for (const PlayedRule& rule : rules) {
    for (const PlayedExample& example : rule.examples) {
      recorder.addMove(example.outcome.value());
    }
    for (const auto& example : rule.forbidden) {
      recorder.addBan(example.value());
    }
    for (const PlayedLesson* lesson : rule.lessons()) {
      recorder.addAttempts(lesson->attempts);
    }
  }
  for (const PlayedLesson* puzzle : puzzles) {
    recorder.addAttempts(puzzle->attempts);
  }
  return std::move(recorder).finish();
}

} // namespace mangala
