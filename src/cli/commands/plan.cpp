#include "cli/chosen_game.h"
#include "engine/outcome_json.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

Exit runPlan(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation);
  const Game& game = chosen.game();
  if (!game.matchPlan) {
    throw Refusal("this game has no planned moves; they need an outcome with `normalized`");
  }
  const Plan plan{invocation.text("before"), invocation.text("move"), invocation.text("after")};
  const PlanMatch match = game.matchPlan(choosePosition(invocation, game), plan).orRefuse();
  const std::string time = Names{"now", "later", "never"}.at(static_cast<std::size_t>(match.time));
  const bool isNow = match.time == PlanMatch::Time::now;
  if (invocation.has("--json")) {
    Json json{{"match", time}};
    json.update(isNow ? Json{{"move", moveJson(match.move)}} : Json{{"reason", match.reason}});
    std::cout << compactJson(json) << "\n";
  } else {
    std::cout << time << ": " << (isNow ? match.move : match.reason) << "\n";
  }
  return Exit::fine;
}

} // namespace

Command planCommand() {
  return {"plan",
          "Match a planned move to the board, any way round",
          withGameParameters({boardParameter(),
                              {"before", Kind::required,
                               "The `normalized` position that the move was planned for"},
                              {"move", Kind::required, "The move, as it was written there"},
                              {"after", Kind::required, "The `normalized` position that it led to"},
                              {"--json", Kind::flag, "Print JSON"}}),
          {"plan --game my-game \"$board\" \"$before\" \"$move\" \"$after\""},
          runPlan};
}

} // namespace mangala
