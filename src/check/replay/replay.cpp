#include "check/replay/replay.h"

#include "check/replay/engine_faults.h"
#include "check/replay/proof_cache.h"
#include "engine/reading.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

std::optional<Position> setUp(const Game& game, const std::optional<BoardText>& board,
                              Diagnostics& diagnostics) {
  if (!board) {
    return std::nullopt;
  }
  const auto position = parsePosition(game, board->text, board->player);
  if (!position) {
    diagnostics.push_back(diagnose(codes::badBoard, board->span, position.failure()));
    return std::nullopt;
  }
  // Go on after this error, because the board can still be played and may have other problems.
  if (const auto failure = game.checkMaterial(*position)) {
    diagnostics.push_back(diagnose(codes::stoneCount, board->span, *failure));
  }
  return *position;
}

/// Adds the values that only texts use: the move's phrases, and its odds if it is an outcome of
/// chance.
void addForTexts(const Game& game, Outcome& outcome) {
  for (const auto& [name, phrase] : game.phrasesOf(outcome)) {
    outcome.facts.push_back({name, Interned(phrase)});
  }
  if (const auto weight = game.weightOf(outcome)) {
    const int total = totalWeight(game.chanceOutcomes(outcome.before));
    outcome.facts.insert(outcome.facts.end(), {{"odds", *weight}, {"oddsOutOf", total}});
  }
}

Outcome provedMove(Prover& prover, const Outcome& move, const Condition& shown) {
  const Json claim{{"move", move.move}, {"shows", conditionJson(shown)}};
  const auto prove = [&] {
    prover.begin();
    return ProvedTree{{{prover.play(move.before, move.move, shown)}}};
  };
  return cachedProof(prover, move.before, claim, prove).attempts.at(0).outcome;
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
    Outcome outcome = shown && needsProof(*shown) ? provedMove(prover, *move, *shown) : *move;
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
  const Names others = namesOf(game.forbiddenMoves(*position), &ForbiddenMove::move);
  const auto move = playTyped(game, *position, example.move->value);
  diagnostics.push_back(
      {move ? codes::exampleMismatch : codes::illegalMove, example.move->span,
       move ? quote(move->move) + " is legal, not forbidden" : move.failure().message,
       others.empty()
           ? std::string(game.hasManyMoves()
                             ? "give a move that one of the game's bans forbids"
                             : "this board has no move that seems to fit and is forbidden") +
                 (game.isDeclaredByPack() ? ", by `getForbiddenMoves`" : "")
           : "the forbidden moves on this board are " + join(others, " ")});
  return std::nullopt;
}

/// Returns the result of `replay`. If the engine fails, it reports that and returns `gap`, or
/// throws if the failure is fatal.
template <class Played, class Replay>
Played replayOrGap(const std::optional<BoardText>& board, Diagnostics& diagnostics, Played gap,
                   const Replay& replay) {
  try {
    return replay();
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(engineFault(failure, board.value().span));
    if (failure.report().isFatal) {
      throw;
    }
    return gap;
  }
}

/// A job that plays one board and stores the result.
using Replay = std::function<void(Prover&, Diagnostics&)>;

Replay replayInto(PlayedLesson& played, const Lesson& lesson) {
  return [&](Prover& prover, Diagnostics& found) { played = replayLesson(prover, lesson, found); };
}

PlayedRule unplayedRule(const Rule& rule) {
  PlayedRule played{&rule, {}, {}, {}};
  for (const Example& example : rule.examples) {
    played.examples.push_back({&example});
  }
  played.forbidden.resize(rule.forbidden.size());
  if (rule.lesson) {
    played.lesson = {&*rule.lesson};
  }
  for (const Lesson& exercise : rule.practice) {
    played.practice.push_back({&exercise});
  }
  return played;
}

/// Returns a job for each board of an unplayed rule.
std::vector<Replay> replaysOf(PlayedRule& played) {
  const Rule& rule = *played.source;
  std::vector<Replay> replays;
  for (std::size_t i = 0; i < rule.examples.size(); ++i) {
    replays.emplace_back([&, i](Prover& prover, Diagnostics& found) {
      const Example& example = rule.examples[i];
      played.examples[i] = replayOrGap(example.board, found, PlayedExample{&example},
                                       [&] { return replayExample(prover, example, found); });
    });
  }
  for (std::size_t i = 0; i < rule.forbidden.size(); ++i) {
    replays.emplace_back([&, i](Prover& prover, Diagnostics& found) {
      const Example& example = rule.forbidden[i];
      played.forbidden[i] =
          replayOrGap(example.board, found, std::optional<ForbiddenExample>(),
                      [&] { return replayForbidden(prover.game(), example, found); });
    });
  }
  if (rule.lesson) {
    replays.push_back(replayInto(played.lesson.value(), *rule.lesson));
  }
  for (std::size_t i = 0; i < rule.practice.size(); ++i) {
    replays.push_back(replayInto(played.practice[i], rule.practice[i]));
  }
  return replays;
}

} // namespace

Prover proverFor(const Setup& setup) {
  const int usual = defaultProofNodes / setup.game->costOfAMove();
  return {*setup.game, static_cast<std::uint64_t>(setup.proofNodes.value_or(usual)),
          proofCacheFor(setup)};
}

Provers::Provers(const Setup& setup) {
  for (int thread = 0; thread < setup.workers.threads; ++thread) {
    provers_.emplace_back(new Prover(proverFor(setup))); // NOLINT(*-owning-memory): it cannot move
  }
}

PlayedLesson replayLesson(Prover& prover, const Lesson& lesson, Diagnostics& diagnostics) {
  const bool hasTasks = lesson.task && std::ranges::all_of(lesson.tasks(), [](auto* use) {
                          return use->value->condition.has_value();
                        });
  return replayOrGap(lesson.board, diagnostics, PlayedLesson{&lesson}, [&] {
    const auto position = setUp(prover.game(), lesson.board, diagnostics);
    return position && hasTasks ? playOut(prover, lesson, *position, diagnostics)
                                : PlayedLesson{&lesson};
  });
}

PlayedRule replayRule(Prover& prover, const Rule& rule, Diagnostics& diagnostics) {
  PlayedRule played = unplayedRule(rule);
  for (const Replay& replay : replaysOf(played)) {
    replay(prover, diagnostics);
  }
  return played;
}

PlayedCourse unplayedCourse(const Course& course) {
  PlayedCourse played;
  std::ranges::transform(course.rules, std::back_inserter(played.rules), unplayedRule);
  for (const Lesson& puzzle : course.puzzles) {
    played.puzzles.push_back({&puzzle});
  }
  return played;
}

std::optional<PlayedCourse> replayCourse(const Setup& setup, const Course& course,
                                         Diagnostics& diagnostics) {
  PlayedCourse played = unplayedCourse(course);
  std::vector<Replay> replays;
  for (std::size_t i = 0; i < course.rules.size(); ++i) {
    std::ranges::move(replaysOf(played.rules[i]), std::back_inserter(replays));
  }
  for (std::size_t i = 0; i < course.puzzles.size(); ++i) {
    replays.push_back(replayInto(played.puzzles[i], course.puzzles[i]));
  }
  Provers provers(setup);
  try {
    findInEach(setup.workers, "proving", replays.size(), diagnostics,
               [&](std::size_t i, int thread, Diagnostics& found) {
                 try {
                   replays[i](provers.on(thread), found);
                 } catch (const EngineFailure&) {
                   // `replayOrGap` has just reported this fatal failure.
                   throw found.back();
                 }
               });
  } catch (const Diagnostic& fatal) {
    // How many later boards were played depends on the threads, so keep none.
    diagnostics.push_back(fatal);
    return std::nullopt;
  }
  return played;
}

} // namespace mangala
