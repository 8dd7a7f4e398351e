#include "check/tutorial/final_texts.h"
#include "check/tutorial/lesson_texts.h"
#include "cli/terminal/console.h"

#include <algorithm>

namespace mangala {
namespace {

/// Judges a legal move that is not in the lesson's tree. Such a move can pass only at the lesson's
/// last turn.
Attempt judgeUnlisted(const Game& game, const PlayedLesson& lesson, std::size_t depth,
                      Outcome outcome) {
  const bool passes = !game.isBluff(outcome) && lesson.judgesByFacts(depth) &&
                      holds(lesson.task(depth).condition.value(), outcome.facts);
  return {std::move(outcome), passes};
}

/// Reads the learner's move, and gives a hint for each `?`. Returns nothing if the learner asks for
/// the solution with `!`.
std::optional<Move> askAnswer(const Console& console, const Tutorial& tutorial,
                              const std::vector<Attempt>& turn, const PlayedRule* rule) {
  const auto isListed = [&](const Move& move) {
    return std::ranges::any_of(turn, [&](auto& each) { return each.outcome.move == move; });
  };
  for (std::size_t asked = 0;; ++asked) {
    Move answer = console.askMove(turn.front().outcome.before, {"?", "!"});
    if (isListed(answer) || answer != "?") {
      return isListed(answer) || answer != "!" ? std::optional(std::move(answer)) : std::nullopt;
    }
    const Names hints = hintTexts(console, tutorial, turn, rule);
    console.say(hints[std::min(asked, hints.size() - 1)], Ink::yellow);
  }
}

/// Plays the lesson from this turn to its end, and returns whether the learner passed.
bool attemptLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson,
                   const PlayedRule* rule, const std::vector<Attempt>& attempts,
                   std::size_t depth) {
  const Game& game = console.game();
  const Position& position = attempts.front().outcome.before;
  console.say("");
  console.sayKey(taskKeyOf(tutorial, lesson, depth), Ink::cyan);
  if (rule == nullptr || lesson.source->moves() > 1) {
    console.sayKey("MovesLeft", Ink::cyan,
                   {{"count", static_cast<double>(lesson.source->moves() - depth)}});
  }
  console.show(position, position.mover);
  const auto chosen = askAnswer(console, tutorial, attempts, rule);
  if (!chosen) {
    tellSolution(console, lesson, attempts, depth);
    return false;
  }
  const auto listed =
      std::ranges::find(attempts, *chosen, [](auto& each) { return each.outcome.move; });
  const Attempt attempt = listed != attempts.end()
                              ? *listed
                              : judgeUnlisted(game, lesson, depth, game.play(position, *chosen));
  tellAttempt(console, lesson, attempt, depth);
  console.sayKey(verdictKeyOf(tutorial, lesson, depth, attempt),
                 attempt.passes ? Ink::green : Ink::yellow, moveArguments(game, attempt.outcome));
  return attempt.next.empty()
             ? attempt.passes
             : attemptLesson(console, tutorial, lesson, rule, attempt.next, depth + 1);
}

} // namespace

void playLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson,
                const PlayedRule* rule) {
  for (const auto& key : lessonTextKeys(tutorial, lesson, rule)) {
    console.sayKey(key);
  }
  console.tellSide(lesson.position.value(), lesson.position.value().mover);
  if (lesson.hasFailingMove()) {
    console.sayKey("HelpKeys");
  }
  while (!attemptLesson(console, tutorial, lesson, rule, lesson.attempts, 0)) {
    console.sayKey("TryAgain", Ink::bold);
  }
}

void teachRule(const Console& console, const Tutorial& tutorial, const PlayedRule& rule) {
  console.say("");
  console.sayKey(ruleTitleKey(*rule.source), Ink::bold);
  for (const auto& key : rule.lesson ? Names() : textKeysOf(tutorial, *rule.source)) {
    console.sayKey(key);
  }
  for (const PlayedLesson* lesson : rule.lessons()) {
    if (lesson->source->id != rule.source->id) {
      console.say("");
    }
    playLesson(console, tutorial, *lesson, &rule);
  }
}

} // namespace mangala
