// Which page each address shows. An address that leads nowhere shows the list or the page above it.
import type { Exercise, TutorialStorage } from "../index";
import { CAN_PLAY_ANY_BOARD, COURSE_STEPS, getLessonsToReview } from "../index";
import { PACK } from "../pack/data";
import { GAME_TITLES, GameView } from "../screens/game/game_screen";
import { RulesPage } from "../screens/rules_screen";
import { friendPage } from "./friend";
import { Home } from "./home";
import { SEED } from "./host";
import { exercisePage, stepPage } from "./lesson_pages";
import { Learn, NotLoaded, Puzzles, Review } from "./list_pages";
import type { Page } from "./page";
import { titled, under } from "./page";
import { knownIds, loadExercise, PAGES, pageOf, pathOfPage, puzzlesOn } from "./puzzles";

async function puzzlesPage(id: string, wanted: string | undefined): Promise<Page> {
  const puzzle = id && !wanted ? await loadExercise(id) : undefined;
  if (!puzzle || puzzle.rule) {
    const page = Math.min(Math.max(Math.floor(Number(wanted)) || 1, 1), PAGES);
    return titled("Puzzles", <Puzzles page={page} puzzles={await puzzlesOn(page)} />);
  }
  const following = pageOf({ ...puzzle, number: puzzle.number + 1 });
  const later = following > PAGES ? [] : await puzzlesOn(following);
  const next = later.find(({ number }) => number === puzzle.number + 1);
  const puzzlesPath = pathOfPage(pageOf(puzzle));
  const page = next
    ? exercisePage(puzzle, `puzzles/${next.lesson.id}`, "NextPuzzle")
    : exercisePage(puzzle, puzzlesPath, "Puzzles");
  return { ...page, puzzlesPath };
}

async function reviewPage(id: string, storage: TutorialStorage): Promise<Page | undefined> {
  const waiting = await knownIds(getLessonsToReview(storage));
  const [exercise, next] = [
    id ? await loadExercise(id) : undefined,
    waiting[waiting.indexOf(id) + 1],
  ];
  if (exercise)
    return next
      ? exercisePage(exercise, `review/${next}`, "NextLesson")
      : exercisePage(exercise, "learn", "Learn");
  const exercises: Exercise[] = [];
  for (const each of waiting) exercises.push((await loadExercise(each)) as Exercise);
  return waiting.length > 0 ? titled("ReviewTitle", <Review exercises={exercises} />) : undefined;
}

async function route(hash: string, storage: TutorialStorage): Promise<Page> {
  const [section, id = "", number] = hash.split("/").slice(1);
  const step = COURSE_STEPS.find((each) => each.id === id);
  const learn = titled("Learn", <Learn />);
  if (section === "rules") return titled("HowToPlay", <RulesPage open={under("learn")} />);
  if (section === "puzzles" && PAGES > 0) return puzzlesPage(id, number);
  if (section === "learn") return step ? stepPage(step) : learn;
  if (section === "review") return (await reviewPage(id, storage)) ?? learn;
  if (section === "friend" && PACK.hasOnline) return friendPage(id);
  const isGame = section === "practice" || section === "two-players" || section === "table";
  if (!isGame || !CAN_PLAY_ANY_BOARD) return titled("GameTitle", <Home />);
  return {
    ...titled(GAME_TITLES[section], <GameView mode={section} seed={SEED} />),
    isFitted: true,
    hasRules: true,
  };
}

export const pageAt = (hash: string, storage: TutorialStorage): Promise<Page> =>
  route(hash, storage).catch((reason) => {
    // A script that fails to load rejects with an Event.
    if (!(reason instanceof Event)) throw reason;
    const [titleKey, textKey] = hash.startsWith("#/friend")
      ? ["Friend", "FriendNotLoaded"]
      : ["Puzzles", "PageNotLoaded"];
    return titled(titleKey, <NotLoaded {...{ titleKey, textKey }} />);
  });
