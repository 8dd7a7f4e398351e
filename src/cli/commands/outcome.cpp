#include "base/table.h"
#include "cli/chosen_game.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "pack/text/explanation.h"

#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

constexpr std::size_t longestRequest = std::size_t{1} << 20;

/// Keeps just enough of a line to tell that it is too long.
bool readRequest(std::string& line) {
  line.clear();
  int c = std::getchar();
  const bool isLine = c != EOF;
  for (; c != EOF && c != '\n'; c = std::getchar()) {
    if (line.size() <= longestRequest) {
      line += static_cast<char>(c);
    }
  }
  return isLine;
}

Json recordOf(const Game& game, const Outcome& outcome, bool withExtras) {
  Json record = outcomeJson(game, outcome);
  if (withExtras) {
    record.update(game.drawing.extraDetails(outcome));
  }
  return record;
}

Exit runBatch(const Game& game, bool withExtras) {
  // An engine that cannot run is refused before any line is read.
  game.start();
  for (std::string line; readRequest(line);) {
    if (trim(line).empty()) {
      continue;
    }
    const auto outcome = line.size() > longestRequest ? Failure{"the line is longer than 1 MiB"}
                                                      : playRequest(game, line);
    const Json answer = outcome ? recordOf(game, *outcome, withExtras)
                                : Json{{"error", Refusal(outcome.failure()).what()}};
    std::cout << compactJson(answer) << '\n' << std::flush;
  }
  return Exit::fine;
}

/// A team's engine has no words of its own for a move, so its facts stand in.
std::string factsText(const Game& game, const Outcome& outcome) {
  std::vector<Names> rows{{"board", printable(boardText(game, outcome.after))}};
  for (const auto& [name, value] : outcome.facts) {
    rows.push_back({std::string(name), valueText(value)});
  }
  return table(rows);
}

std::string describe(const Game& game, const Outcome& outcome, const Translator& t) {
  const Palette palette = paletteFor(stdout);
  const auto heading = [&](const std::string& text) {
    return palette.paint(Ink::bold, text) + "\n";
  };
  std::string text = heading(fmt::format(
      "{} {} {} {}", outcome.before.awaitsChance ? "For player" : "Player", outcome.before.mover,
      outcome.before.awaitsChance ? "chance plays" : "plays", game.nameMove(outcome.move)));
  text += game.draw(outcome.before, &outcome, {palette}) + "\n";
  text += heading("After: " + game.summarise(outcome));
  text += game.draw(outcome.after, &outcome, {palette}) + "\n";
  if (game.description.takesPlayer) {
    text += factsText(game, outcome) + "\n";
  }
  return text + printable(explainMove(game, outcome, Speaker::you, t)) + "\n";
}

/// The details that are one word each, such as a position's code.
std::string codesText(const Game& game, const Outcome& outcome) {
  std::vector<Names> rows;
  Json details = game.drawing.details(outcome);
  details.update(game.drawing.extraDetails(outcome));
  for (const auto& field : details.items()) {
    if (field.value().is_string()) {
      rows.push_back({printable(field.key()), printable(field.value().get<std::string>())});
    }
  }
  return table(rows);
}

Exit runOutcome(const Invocation& invocation) {
  const bool isBatch = invocation.has("--batch");
  if (isBatch ? invocation.has("board") : !invocation.has("move")) {
    throw Refusal(isBatch ? "--batch reads its boards from standard input, and takes none here"
                          : "`outcome` needs a board and a move, as in `mangala outcome start 3`");
  }
  const bool withExtras = invocation.has("--extras");
  if (invocation.has("--svg") && (isBatch || withExtras || invocation.has("--json"))) {
    throw Refusal("--svg goes with none of --json, --batch and --extras");
  }
  const ChosenGame chosen = chooseGame(invocation);
  const Game& game = chosen.game();
  if (isBatch) {
    return runBatch(game, withExtras);
  }
  const Outcome outcome =
      playTyped(game, choosePosition(invocation, game), invocation.text("move")).orRefuse();
  if (invocation.has("--json")) {
    std::cout << compactJson(recordOf(game, outcome, withExtras)) << "\n";
  } else if (invocation.has("--svg")) {
    std::cout << pictureOf(invocation, chosen, outcome.before);
  } else {
    std::cout << describe(game, outcome, chooseTranslator(invocation, chosen))
              << (withExtras ? codesText(game, outcome) : "");
  }
  return Exit::fine;
}

} // namespace

Command outcomeCommand() {
  Parameter board = boardParameter();
  board.kind = Kind::optional;
  return {
      "outcome",
      "Play one move, and show what happens and why",
      withGameParameters(
          {board,
           {"move", Kind::optional,
            "The move in the game's notation: for a pit or a cell, its board index"},
           playerParameter(),
           {"--json", Kind::flag, "Print the outcome as JSON"},
           {"--extras", Kind::flag, "Add the fields that the game gives only on request"},
           {"--svg", Kind::flag, "Print a picture of before and after"},
           {"--batch", Kind::flag, R"(Answer each {"board": …, "move": …} line of standard input)"},
           languageParameter()}),
      {"outcome start 3", "outcome \"4 4 4 4 4 4 0 | 4 3 4 4 4 4 1\" 5 --lang tr",
       "outcome start 2 --set firstStoneStays=false --json", "outcome --batch < moves.jsonl"},
      runOutcome};
}

} // namespace mangala
