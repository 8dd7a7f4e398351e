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

/// Reads a line of stdin. Of a line that is too long, it keeps only enough to show that.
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

Json extrasOf(const Setup& setup, const Outcome& outcome) {
  const auto& fields = setup.engine->extras.outcomeFields;
  return fields ? fields(setup.options, outcome) : Json::object();
}

Json recordOf(const Setup& setup, const Outcome& outcome, bool withExtras) {
  Json record = outcomeJson(*setup.game, outcome);
  if (withExtras) {
    record.update(extrasOf(setup, outcome));
  }
  return record;
}

Exit runBatch(const Setup& setup, bool withExtras) {
  const Game& game = *setup.game;
  // Start the engine now, so that its failure is reported before any line is read.
  game.start();
  for (std::string line; readRequest(line);) {
    if (trim(line).empty()) {
      continue;
    }
    const auto outcome = line.size() > longestRequest ? Failure{"the line is longer than 1 MiB"}
                                                      : playRequest(game, line);
    const Json answer = outcome ? recordOf(setup, *outcome, withExtras)
                                : Json{{"error", Refusal(outcome.failure()).what()}};
    std::cout << compactJson(answer) << '\n' << std::flush;
  }
  return Exit::ok;
}

/// A table of the move's facts. It is shown for an external engine, which has no summary of a move.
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
  if (game.isDeclaredByPack()) {
    text += factsText(game, outcome) + "\n";
  }
  return text + printable(explainMove(game, outcome, Speaker::you, t)) + "\n";
}

/// A table of the move's details that are strings, such as a position's code.
std::string codesText(const Setup& setup, const Outcome& outcome) {
  std::vector<Names> rows;
  Json details = setup.game->details(outcome);
  details.update(extrasOf(setup, outcome));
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
    return runBatch(chosen.setup, withExtras);
  }
  const Outcome outcome =
      playTyped(game, choosePosition(invocation, game), invocation.text("move")).orRefuse();
  if (invocation.has("--json")) {
    std::cout << compactJson(recordOf(chosen.setup, outcome, withExtras)) << "\n";
  } else if (invocation.has("--svg")) {
    std::cout << pictureOf(invocation, chosen, outcome.before);
  } else {
    std::cout << describe(game, outcome, chooseTranslator(invocation, chosen))
              << (withExtras ? codesText(chosen.setup, outcome) : "");
  }
  return Exit::ok;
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
