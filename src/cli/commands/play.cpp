#include "check/tutorial/final_texts.h"
#include "cli/chosen_game.h"
#include "cli/findings.h"
#include "cli/terminal/console.h"

#include <algorithm>
#include <iostream>

namespace mangala {
namespace {

void playOne(const Console& console, const Tutorial& tutorial, const std::string& id) {
  Names ids;
  for (const auto& rule : tutorial.rules) {
    if (ids.emplace_back(rule.source->id) == id) {
      teachRule(console, tutorial, rule);
      return;
    }
    for (const auto& exercise : rule.practice) {
      if (exercise.source->id == id) {
        playLesson(console, tutorial, exercise, &rule);
        return;
      }
    }
  }
  for (const auto& puzzle : tutorial.puzzles) {
    if (puzzle.source->id == id) {
      playLesson(console, tutorial, puzzle, nullptr);
      return;
    }
  }
  throw Refusal(
      Failure{"there is no rule, exercise or puzzle " + quote(id), suggest(id, ids, "rules")});
}

Exit runPlay(const Invocation& invocation) {
  const CheckedPack checked = checkPack(choosePack(invocation), {"play"});
  const Tutorial& tutorial = checked.tutorial;
  if (!showFindings(checked.report, false)) {
    return Exit::failed;
  }
  const auto texts = finalTexts(tutorial);
  const Console console(tutorial.game(), *tutorial.pack->look,
                        texts[chooseLanguage(invocation, tutorial.pack->catalogs)].t,
                        paletteFor(stdout), std::cin, std::cout);
  const auto seed = invocation.number("--seed", 0, std::numeric_limits<int>::max());
  Random random(seed ? *seed : std::random_device()());
  try {
    if (invocation.has("--lesson")) {
      playOne(console, tutorial, invocation.text("--lesson"));
    } else if (!invocation.has("--practice")) {
      std::ranges::for_each(tutorial.rules,
                            [&](auto& rule) { teachRule(console, tutorial, rule); });
      console.sayKey("CourseFinished", Ink::green);
    }
    if (invocation.has("--practice") || !invocation.has("--lesson")) {
      playPractice(console, !invocation.has("--no-hints"), random);
    }
  } catch (const Console::Quit&) {
    console.say("");
  }
  return Exit::ok;
}

} // namespace

Command playCommand() {
  return {"play",
          "Take the lessons (? gives a hint, ! the solution), then play the bot",
          {gameParameter(),
           languageParameter(),
           {"--lesson", Arity::optional, "Only this rule, exercise or puzzle", "ID"},
           {"--practice", Arity::flag, "Go straight to the game against the bot"},
           {"--no-hints", Arity::flag, "Play the bot without hints or explanations"},
           {"--seed", Arity::optional, "Make chance and the bot's choices repeatable", "N"},
           runEngineParameter()},
          {"play", "play --lesson extraTurn --lang tr", "play --game my-game --practice"},
          runPlay};
}

} // namespace mangala
