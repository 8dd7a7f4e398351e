#include "replay/replay.h"

#include "game/reading.h"
#include "replay/engine_faults.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

std::optional<Position> setUp(const Game& game, const std::optional<BoardText>& board,
                              Diagnostics& diagnostics) {
  if (!board) {
    return std::nullopt;
  }
  const auto position = parsePosition(game, board->text, board->player);
  if (!position) {
    const Failure& failure = position.failure();
    const bool wasRead = !failure.formerReading.empty();
    diagnostics.push_back(
        diagnose(wasRead ? sinceFormat2(codes::badBoard) : codes::badBoard, board->span, failure));
    return wasRead && board->format == 1
               ? setUp(game, BoardText{failure.formerReading, board->span, board->player},
                       diagnostics)
               : std::nullopt;
  }
  // Such a board can still be played, and may have more wrong with it.
  if (const auto failure = game.scoring.checkMaterial(*position)) {
    diagnostics.push_back(diagnose(codes::stoneCount, board->span, *failure));
  }
  return *position;
}

/// The move's phrases, and how likely it was, if it is a listed outcome of chance.
void addForTexts(const Game& game, Outcome& outcome) {
  for (const auto& [name, phrase] : game.phrasesOf(outcome)) {
    outcome.facts.push_back({name, Interned(phrase)});
  }
  if (const auto weight = game.weightOf(outcome)) {
    const int total = totalWeight(game.chance.outcomes(outcome.before));
    outcome.facts.insert(outcome.facts.end(), {{"odds", *weight}, {"oddsOutOf", total}});
  }
}

PlayedExample replayExample(Prover& prover, const Example& example, Diagnostics& diagnostics) {
  const auto position = setUp(prover.game(), example.board, diagnostics);
  if (!position || !example.move) {
    return {&example, std::nullopt};
  }
  const auto move = playTyped(prover.game(), *position, example.move->value);
  if (!move) {
    diagnostics.push_back(diagnose(codes::illegalMove, example.move->span, move.failure()));
    return {&example, std::nullopt};
  }
  const auto shown = example.shows ? example.shows->value->condition : std::nullopt;
  try {
    prover.begin();
    Outcome outcome = prover.play(*position, move->move, shown.value_or(Condition()));
    addForTexts(prover.game(), outcome);
    return {&example, std::move(outcome)};
  } catch (const Prover::OverBudget&) {
    diagnostics.push_back(overBudget(prover, example.shows.value().span));
  } catch (const Prover::Unproved& claim) {
    diagnostics.push_back(unproved(claim, example.shows.value().span));
  }
  return {&example, std::nullopt};
}

std::optional<ForbiddenExample> replayForbidden(const Game& game, const Example& example,
                                                Diagnostics& diagnostics) {
  const auto position = setUp(game, example.board, diagnostics);
  if (!position || !example.move) {
    return std::nullopt;
  }
  if (auto forbidden = findForbidden(game, *position, example.move->value)) {
    if (example.ban && example.ban->value != forbidden->ban) {
      diagnostics.push_back(
          {codes::exampleMismatch, example.ban->span,
           fmt::format("the ban on {} is {}", quote(forbidden->move), quote(forbidden->ban)),
           "change the `ban`, the board or the move"});
    }
    return ForbiddenExample{*position, std::move(*forbidden)};
  }
  const Names others = namesOf(game.forbiddenMoves(*position, {}), &ForbiddenMove::move);
  const auto move = playTyped(game, *position, example.move->value);
  diagnostics.push_back(
      {move ? codes::exampleMismatch : codes::illegalMove, example.move->span,
       move ? quote(move->move) + " is legal, not forbidden" : move.failure().message,
       others.empty()
           ? std::string(game.description.hasManyMoves
                             ? "give a move that one of the game's bans forbids"
                             : "this board has no move that seems to fit and is forbidden") +
                 (game.description.takesPlayer ? ", by `getForbiddenMoves`" : "")
           : "the forbidden moves on this board are " + join(others, " ")});
  return std::nullopt;
}

/// What `replay` gives, or `gap` if the engine fails on the way.
template <class Played, class Replay>
Played unlessEngineFails(const std::optional<BoardText>& board, Diagnostics& diagnostics,
                         Played gap, const Replay& replay) {
  try {
    return replay();
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(engineFault(failure, board.value().span));
    return gap;
  }
}

} // namespace

Prover proverFor(const Setup& setup) {
  const int usual = defaultProofNodes / setup.game->search.costOfAMove;
  return {*setup.game, static_cast<std::uint64_t>(setup.proofNodes.value_or(usual))};
}

PlayedLesson replayLesson(Prover& prover, const Lesson& lesson, Diagnostics& diagnostics) {
  const bool hasTasks = lesson.task && std::ranges::all_of(lesson.tasks(), [](auto* use) {
                          return use->value->condition.has_value();
                        });
  return unlessEngineFails(lesson.board, diagnostics, PlayedLesson{&lesson}, [&] {
    const auto position = setUp(prover.game(), lesson.board, diagnostics);
    return position && hasTasks ? playOut(prover, lesson, *position, diagnostics)
                                : PlayedLesson{&lesson};
  });
}

PlayedRule replayRule(Prover& prover, const Rule& rule, Diagnostics& diagnostics) {
  PlayedRule played{&rule, {}, {}, {}};
  for (const auto& example : rule.examples) {
    played.examples.push_back(
        unlessEngineFails(example.board, diagnostics, PlayedExample{&example},
                          [&] { return replayExample(prover, example, diagnostics); }));
  }
  for (const auto& example : rule.forbidden) {
    played.forbidden.push_back(
        unlessEngineFails(example.board, diagnostics, std::optional<ForbiddenExample>(),
                          [&] { return replayForbidden(prover.game(), example, diagnostics); }));
  }
  if (rule.lesson) {
    played.lesson = replayLesson(prover, *rule.lesson, diagnostics);
  }
  for (const Lesson& exercise : rule.practice) {
    played.practice.push_back(replayLesson(prover, exercise, diagnostics));
  }
  return played;
}

} // namespace mangala
