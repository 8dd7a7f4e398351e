#include "emit/client_data.h"
#include "game/record.h"

#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

/// Each answer is `[call, arguments, result]`, without the options.
class Recorder {
public:
  explicit Recorder(const Game& game) : game_(&game) {}

  void addBoard(const Position& position) {
    const Json board = game_->rules.writeBoard(position);
    if (!boards_.insert(compactJson(board)).second) {
      return;
    }
    add("getScore", Json::array({board}), game_->scoring.score(position));
    if (position.awaitsChance) {
      Json chances = Json::array();
      for (const auto& [move, weight] : game_->chance.outcomes(position)) {
        chances.push_back({{"move", moveJson(move)}, {"weight", weight}});
      }
      add("getChances", Json::array({board}), chances);
    }
    if (!game_->description.layout.isText) {
      add("getPieces", Json::array({board}), piecesJson(game_->drawing.pieces(position)));
    }
  }

  void addTurn(const Position& position) {
    const Json board = game_->rules.writeBoard(position);
    const Json arguments = Json::array({board, position.mover});
    addBoard(position);
    if (!turns_.insert(compactJson(arguments)).second) {
      return;
    }
    Json moves = Json::array();
    std::ranges::transform(game_->legalMoves(position), std::back_inserter(moves), moveJson);
    add("getValidMoves", arguments, moves);
    Json forbidden = Json::array();
    for (const ForbiddenMove& each : game_->forbiddenMoves(position, {})) {
      forbidden.push_back({{"move", moveJson(each.move)},
                           {"ban", each.ban},
                           {"cell", cellJson(each.cell)},
                           {"pieces", piecesJson(each.pieces)}});
      if (each.from) {
        forbidden.back()["from"] = cellJson(*each.from);
      }
    }
    add("getForbiddenMoves", arguments, forbidden);
  }

  void addMove(const Outcome& outcome) {
    const Json arguments = Json::array(
        {game_->rules.writeBoard(outcome.before), moveJson(outcome.move), outcome.before.mover});
    addTurn(outcome.before);
    addBoard(outcome.after);
    if (turns_.insert(compactJson(arguments)).second) {
      add("applyMove", arguments, outcomeJson(*game_, outcome));
    }
  }

  void addAttempts(const std::vector<Attempt>& attempts) {
    for (const Attempt& attempt : attempts) {
      addMove(attempt.outcome);
      std::ranges::for_each(attempt.replies, [&](const Outcome& reply) { addMove(reply); });
      std::ranges::for_each(attempt.line, [&](const Outcome& later) { addMove(later); });
      addAttempts(attempt.next);
    }
  }

  Json finish() && { return std::move(answers_); }

private:
  /// As text, so that neither a type checker nor a bundler has to wade through it.
  void add(const char* call, const Json& arguments, const Json& result) {
    answers_.push_back(compactJson(Json::array({call, arguments, result})));
  }

  const Game* game_;
  std::set<std::string> boards_;
  std::set<std::string> turns_;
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
      recorder.addTurn(example.value().position);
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
