#include "terminal/lessons.h"

#include "tutorial/final_texts.h"

#include <algorithm>

namespace mangala {
namespace {

bool attemptLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson) {
  console.show(lesson.position.value());
  const Move move = console.askMove(lesson.position.value());
  const Attempt& attempt =
      *std::ranges::find(lesson.attempts, move, [](auto& a) { return a.outcome.move; });
  console.show(attempt.outcome.after, &attempt.outcome);
  console.say(explainMove(console.game(), attempt.outcome, Speaker::you, console.translator()));
  if (!attempt.passes) {
    console.sayKey(missKeyOf(tutorial, lesson.task()), Ink::yellow,
                   moveArguments(console.game(), attempt.outcome));
  }
  return attempt.passes;
}

} // namespace

void setLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson) {
  for (;;) {
    console.say("");
    console.sayKey(taskKeyOf(tutorial, lesson), Ink::cyan);
    if (attemptLesson(console, tutorial, lesson)) {
      console.sayKey("LessonPassed", Ink::green);
      return;
    }
    console.sayKey("TryAgain", Ink::bold);
  }
}

void teachRule(const Console& console, const Tutorial& tutorial, const PlayedRule& rule) {
  console.say("");
  console.sayKey(ruleTitleKey(*rule.source), Ink::bold);
  for (const auto& key : textKeysOf(tutorial, *rule.source)) {
    console.sayKey(key);
  }
  if (rule.lesson) {
    setLesson(console, tutorial, *rule.lesson);
  }
}

} // namespace mangala
