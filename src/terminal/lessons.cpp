#include "terminal/console.h"
#include "tutorial/final_texts.h"
#include "tutorial/lesson_texts.h"

#include <algorithm>

namespace mangala {
namespace {

/// Plays from one turn of the lesson to its end.
bool attemptLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson,
                   const std::vector<Attempt>& attempts, std::size_t depth) {
  const Game& game = console.game();
  const Position& position = attempts.front().outcome.before;
  console.say("");
  console.sayKey(taskKeyOf(tutorial, lesson, depth), Ink::cyan);
  const auto& rules = tutorial.pack->course.rules;
  const bool isPuzzle = std::ranges::count(rules, lesson.source->id, &Rule::id) == 0;
  if (isPuzzle || lesson.source->moves() > 1) {
    console.sayKey("MovesLeft", Ink::cyan,
                   {{"count", static_cast<double>(lesson.source->moves() - depth)}});
  }
  console.show(position);
  const Attempt& attempt = *std::ranges::find(attempts, console.askMove(position),
                                              [](auto& a) { return a.outcome.move; });
  const auto tell = [&](const Outcome& outcome, Speaker speaker) {
    console.show(outcome.after, &outcome);
    console.say(explainMove(game, outcome, speaker, console.translator()));
  };
  tell(attempt.outcome, Speaker::you);
  for (const auto& reply : attempt.replies) {
    tell(reply, Speaker::bot);
  }
  console.sayKey(verdictKeyOf(tutorial, lesson, depth, attempt),
                 attempt.passes ? Ink::green : Ink::yellow, moveArguments(game, attempt.outcome));
  return attempt.next.empty() ? attempt.passes
                              : attemptLesson(console, tutorial, lesson, attempt.next, depth + 1);
}

} // namespace

void setLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson,
               const PlayedRule* rule) {
  for (const auto& key : lessonTextKeys(tutorial, lesson, rule)) {
    console.sayKey(key);
  }
  while (!attemptLesson(console, tutorial, lesson, lesson.attempts, 0)) {
    console.sayKey("TryAgain", Ink::bold);
  }
}

void teachRule(const Console& console, const Tutorial& tutorial, const PlayedRule& rule) {
  console.say("");
  console.sayKey(ruleTitleKey(*rule.source), Ink::bold);
  if (rule.lesson) {
    setLesson(console, tutorial, *rule.lesson, &rule);
    return;
  }
  for (const auto& key : textKeysOf(tutorial, *rule.source)) {
    console.sayKey(key);
  }
}

} // namespace mangala
