import type { Exercise } from "../../index";
import { DIFFICULTY_KEYS, formatNumber } from "../../index";
import { Box, Words } from "../kit";
import { useScreen } from "../screen";
import { useProgress } from "../use_progress";
import type { Open } from "./rows";
import { Item, ProgressBar } from "./rows";

/** One page of puzzles, by difficulty. */
export function PuzzleList({ puzzles, open }: { puzzles: Exercise[]; open: Open }) {
  const { say, language, storage } = useScreen();
  const done = new Set(useProgress(storage).completed);
  const levels = Object.entries(DIFFICULTY_KEYS).map(([level, key]) => {
    const items = puzzles
      .filter(({ lesson }) => lesson.difficulty === level)
      .map(({ lesson, number }) => (
        <Item
          key={lesson.id}
          mark={formatNumber(language, number)}
          title={say(lesson.taskKey)}
          text={`${say("PuzzleNumber", { number })} · ${say("MoveCount", { count: lesson.within ?? lesson.par })}`}
          isDone={done.has(lesson.id)}
          {...open(lesson.id)}
        />
      ));
    return (
      items.length > 0 && (
        <Box key={level} part="section">
          <Words part="heading" level={2}>
            {say(key)}
          </Words>
          <Box part="items">{items}</Box>
        </Box>
      )
    );
  });
  return (
    <>
      <ProgressBar
        done={puzzles.filter(({ lesson }) => done.has(lesson.id)).length}
        total={puzzles.length}
      />
      {levels}
    </>
  );
}
