#include "base/strings.h"
#include "cli/chosen_game.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "pack/text/explanation.h"

#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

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

Json extrasOf(const Setup& setup, const Position& before, const Move& move) {
  const auto& fields = setup.engine->extras.outcomeFields;
  return fields ? fields(setup.options, before, move) : Json::object();
}

/// The extras of a move that was refused. Only a forbidden move has any.
Json extrasOfRefused(const Setup& setup, const Position& position, std::string_view typed) {
  const auto forbidden = setup.engine->extras.outcomeFields
                             ? findForbidden(*setup.game, position, typed)
                             : std::nullopt;
  return forbidden ? extrasOf(setup, position, forbidden->move) : Json::object();
}

Json errorRecord(const Failure& failure, const Json& extras = Json::object()) {
  Json record{{"error", Refusal(failure).what()}};
  record.update(extras);
  return record;
}

Json recordOf(const Setup& setup, const Outcome& outcome, bool withExtras) {
  Json record = outcomeJson(*setup.game, outcome);
  if (withExtras) {
    record.update(extrasOf(setup, outcome.before, outcome.move));
  }
  return record;
}

Json answerRequest(const Setup& setup, std::string_view line, bool withExtras) {
  const Game& game = *setup.game;
  if (line.size() > longestRequest) {
    return errorRecord({"the line is longer than 1 MiB"});
  }
  const auto outcome = playRequest(game, line);
  if (outcome) {
    return recordOf(setup, *outcome, withExtras);
  }
  const auto request = withExtras ? parseRequest(game, line) : Failure();
  const auto position = request ? parsePosition(game, request->board, request->mover) : Failure();
  return errorRecord(outcome.failure(),
                     position ? extrasOfRefused(setup, *position, request->move) : Json::object());
}

Exit runBatch(const Setup& setup, bool withExtras) {
  // Start the engine now, so that its failure is reported before any line is read.
  setup.game->start();
  for (std::string line; readRequest(line);) {
    if (trim(line).empty()) {
      continue;
    }
    std::cout << compactJson(answerRequest(setup, line, withExtras)) << '\n' << std::flush;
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

/// A table of the fields that are strings, such as a position's code.
std::string codesText(const Json& fields) {
  std::vector<Names> rows;
  for (const auto& field : fields.items()) {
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
  const Position position = choosePosition(invocation, game);
  auto played = playTyped(game, position, invocation.text("move"));
  if (!played && withExtras) {
    if (const Json extras = extrasOfRefused(chosen.setup, position, invocation.text("move"));
        !extras.empty()) {
      std::cout << (invocation.has("--json")
                        ? compactJson(errorRecord(played.failure(), extras)) + "\n"
                        : codesText(extras))
                << std::flush;
    }
  }
  const Outcome outcome = std::move(played).orRefuse();
  if (invocation.has("--json")) {
    std::cout << compactJson(recordOf(chosen.setup, outcome, withExtras)) << "\n";
  } else if (invocation.has("--svg")) {
    std::cout << pictureOf(invocation, chosen, outcome.before);
  } else {
    std::cout << describe(game, outcome, chooseTranslator(invocation, chosen));
    if (withExtras) {
      Json fields = game.details(outcome);
      fields.update(extrasOf(chosen.setup, outcome.before, outcome.move));
      std::cout << codesText(fields);
    }
  }
  return Exit::ok;
}

} // namespace

Command outcomeCommand() {
  Parameter board = boardParameter();
  board.arity = Arity::optional;
  return {"outcome",
          "Play one move, and show what happens and why",
          withGameParameters(
              {board,
               {"move", Arity::optional,
                "The move in the game's notation: for a pit or a cell, its board index"},
               playerParameter(),
               {"--json", Arity::flag, "Print the outcome as JSON"},
               {"--extras", Arity::flag, "Add the fields that the game gives only on request"},
               {"--svg", Arity::flag, "Print a picture of before and after"},
               {"--batch", Arity::flag,
                R"(Answer each {"board": …, "move": …} line of standard input)"},
               languageParameter()}),
          {"outcome start 3", "outcome \"4 4 4 4 4 4 0 | 4 3 4 4 4 4 1\" 5 --lang tr",
           "outcome start 2 --set firstStoneStays=false --json", "outcome --batch < moves.jsonl"},
          runOutcome};
}

} // namespace mangala
