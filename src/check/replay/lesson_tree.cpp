#include "check/replay/proof_cache.h"
#include "check/replay/replay.h"
#include "engine/reading.h"
#include "engine/search/forcing.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Clients get the whole tree of moves, so it must stay small.
constexpr std::size_t mostTurns = 2000;

/// Builds a lesson's tree of moves. It throws a `Diagnostic` if the lesson has an error.
class TreeBuilder {
public:
  TreeBuilder(Prover& prover, const Lesson& lesson, Player learner)
      : prover_(&prover), lesson_(&lesson), learner_(learner) {}

  /// `line` has the moves so far, for error messages.
  std::vector<Attempt> scripted(const Position& position, std::size_t depth, const Names& line) {
    auto attempts = attemptsAt(position, depth);
    for (auto& attempt : attempts) {
      if (!attempt.passes || lesson_->steps.empty()) {
        continue;
      }
      Names played = line;
      played.push_back(attempt.outcome.move);
      for (const auto& reply : lesson_->steps[depth].replies) {
        attempt.replies.push_back(playReply(attempt.reached(), reply, played));
        played.push_back(attempt.replies.back().move);
      }
      if (depth + 1 < lesson_->steps.size()) {
        expectLearnersTurn(attempt.reached(), depth, played);
        attempt.next = scripted(attempt.reached(), depth + 1, played);
      }
    }
    return attempts;
  }

  std::vector<Attempt> forced(Forcing& forcing, const Position& position, int moves) {
    auto attempts = attemptsAt(position, 0);
    for (auto& attempt : attempts) {
      if (attempt.passes) {
        continue;
      }
      attempt.passes = forcing.par(attempt.outcome.after, moves - 1).has_value();
      if (attempt.passes || moves > 1) {
        attempt.replies = forcing.defence(attempt.outcome.after, moves - 1);
      }
      if (attempt.passes && !attempt.reached().isOver()) {
        attempt.next = forced(forcing, attempt.reached(), moves - 1);
      }
    }
    return attempts;
  }

  /// When no move passes, adds the opponent's best replies to show why, for as long as the budget
  /// lasts.
  void refute(std::vector<Attempt>& attempts) {
    try {
      for (auto& attempt : attempts) {
        while (!attempt.reached().isOver() && attempt.reached().mover != learner_) {
          attempt.replies.push_back(
              prover_->game().play(attempt.reached(), prover_->bestMove(attempt.reached())));
        }
      }
    } catch (const Prover::OverBudget&) {
      return;
    }
  }

private:
  std::vector<Attempt> attemptsAt(const Position& position, std::size_t depth) {
    const TaskUse& task = lesson_->taskAt(depth);
    if (++turns_ > mostTurns) {
      throw Diagnostic{codes::proofBudget, task.span,
                       fmt::format("the lesson has more than {} right lines to follow", mostTurns),
                       "shorten it, or make its task harder"};
    }
    const Condition& condition = task.value->condition.value();
    const auto moves = prover_->game().movesToPlay(position);
    std::vector<Attempt> attempts;
    attempts.reserve(moves.size());
    for (const auto& move : moves) {
      Outcome outcome = prover_->play(position, move, condition);
      const bool passes = holds(condition, outcome.facts);
      attempts.push_back({std::move(outcome), passes});
    }
    return attempts;
  }

  static std::string after(const Names& line) { return "after " + join(line, " "); }

  std::string replierOn(const Position& position) const {
    return prover_->game().teams().arePartners(position.mover, learner_) ? "the partner"
                                                                         : "the opponent";
  }

  std::string repliesOn(const Position& position) const {
    const Game& game = prover_->game();
    return fmt::format("{} can play {}{}", position.awaitsChance ? "chance" : replierOn(position),
                       join(game.legalMoves(position)), game.isSampled(position) ? ", …" : "");
  }

  Outcome playReply(const Position& position, const Located<std::string>& reply,
                    const Names& line) const {
    const auto fault = [&](const std::string& why, const std::string& help) {
      return Diagnostic{codes::illegalMove, reply.span, fmt::format("{}, {}", after(line), why),
                        help};
    };
    if (position.isOver()) {
      throw fault("the game is over, so there can be no reply",
                  "remove the reply, or change the board or the task");
    }
    if (position.isChoiceOf(learner_)) {
      throw fault("it is the learner's turn, so there can be no reply",
                  "an extra turn is a step of its own: remove this reply, or make the task rule "
                  "that move out");
    }
    const auto move = playTyped(prover_->game(), position, reply.value);
    if (!move || move->before.mover != position.mover) {
      throw fault(move ? quote(reply.value) + " is not " + replierOn(position) + "'s move"
                       : move.failure().message,
                  "a reply must work after every passing move; here " + repliesOn(position));
    }
    return *move;
  }

  void expectLearnersTurn(const Position& position, std::size_t depth, const Names& line) const {
    if (position.isOver()) {
      throw Diagnostic{codes::stepAfterEnd, lesson_->steps[depth + 1].span,
                       after(line) + ", the game is over before this step",
                       "remove the step, or make the task before it rule that move out"};
    }
    if (!position.isChoiceOf(learner_)) {
      throw Diagnostic{
          codes::missingReply, lesson_->steps[depth].span,
          after(line) + (position.awaitsChance ? ", chance moves"
                                               : ", it is " + replierOn(position) + "'s turn"),
          "give this step a `reply`, or a list of them for extra turns; " + repliesOn(position)};
    }
  }

  Prover* prover_;
  const Lesson* lesson_;
  Player learner_;
  std::size_t turns_ = 0;
};

ProvedTree treeOf(Prover& prover, const Lesson& lesson, const Position& position) {
  const Condition& condition = lesson.taskAt(0).value->condition.value();
  if (position.awaitsChance) {
    throw Diagnostic{codes::badBoard, lesson.board.value_or(BoardText()).span,
                     "chance moves on this board, so the learner has nothing to choose",
                     "give the board after that; `mangala outcome --json` prints it, for a move "
                     "such as " +
                         quote(prover.game().legalMoves(position).front())};
  }
  TreeBuilder builder(prover, lesson, position.mover);
  if (!lesson.within) {
    auto attempts = builder.scripted(position, 0, {});
    if (needsPerfectPlay(condition) && std::ranges::none_of(attempts, &Attempt::passes)) {
      builder.refute(attempts);
    }
    return {std::move(attempts), static_cast<int>(lesson.moves())};
  }
  Forcing forcing(prover, condition, position.mover);
  return {builder.forced(forcing, position, lesson.within->value),
          forcing.par(position, lesson.within->value).value_or(0)};
}

} // namespace

Diagnostic overBudget(const Prover& prover, const Span& task) {
  return {codes::proofBudget, task,
          fmt::format("proving this takes more than {} nodes", prover.budget()),
          "choose a board nearer the end of the game, or raise `proofNodes` in game.yaml"};
}

Diagnostic unproved(const Prover::Unproved& claim, const Span& task) {
  return {codes::unprovedTask, task, "this is unproved: " + claim.why,
          claim.isOfChance
              ? "script what chance does, with `steps` and a `reply`, or state it in the board"
              : "ask for a fixed bound, and script any answer with `steps` and a `reply`"};
}

PlayedLesson playOut(Prover& prover, const Lesson& lesson, const Position& position,
                     Diagnostics& diagnostics) {
  prover.begin();
  try {
    const auto prove = [&] { return treeOf(prover, lesson, position); };
    auto [attempts, par] =
        needsSearch(lesson) ? cachedProof(prover, position, claimOf(lesson), prove) : prove();
    PlayedLesson played{&lesson, position, {}, par};
    played.setAttempts(std::move(attempts));
    return played;
  } catch (const Diagnostic& fault) {
    diagnostics.push_back(fault);
  } catch (const Prover::OverBudget&) {
    diagnostics.push_back(overBudget(prover, lesson.taskAt(0).span));
  } catch (const Prover::Unproved& claim) {
    diagnostics.push_back(unproved(claim, lesson.taskAt(0).span));
  }
  return {&lesson};
}

} // namespace mangala
