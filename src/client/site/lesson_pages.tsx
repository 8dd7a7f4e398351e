// The pages of one lesson or puzzle, which differ in where they lead on to.
import { useState } from "react";
import type { CourseStep, Exercise } from "../index";
import { CAN_PLAY_ANY_BOARD, COURSE_STEPS, nameExercise } from "../index";
import { ExerciseView } from "../screens/lesson/exercise";
import { ReadingView } from "../screens/lesson/reading";
import { useScreen } from "../screens/screen";
import { useProgress } from "../screens/use_progress";
import type { Page } from "./page";
import { linkTo, under } from "./page";

/** Leads to the next step, then to any that was skipped, and from a finished course to a game. */
function Step({ step }: { step: CourseStep }) {
  const { say, storage } = useScreen();
  const { completed, isFinished } = useProgress(storage);
  const [wasFinished] = useState(isFinished);
  const undone = COURSE_STEPS.find(({ id }) => id !== step.id && !completed.includes(id));
  const following = COURSE_STEPS[COURSE_STEPS.indexOf(step) + 1];
  const next = isFinished && !wasFinished ? undone : (following ?? undone);
  const [path, key] = CAN_PLAY_ANY_BOARD ? ["practice", "PracticeGame"] : ["learn", "Learn"];
  const onward = {
    label: say(next ? "NextLesson" : key),
    ...linkTo(next ? `learn/${next.id}` : path),
  };
  const { rule, exercise } = step;
  return exercise ? (
    <ExerciseView {...{ exercise, onward }} open={under("learn")} />
  ) : (
    <ReadingView {...{ rule, onward }} />
  );
}

export const stepPage = (step: CourseStep): Page => ({
  title: ({ t, say }) => (step.exercise ? nameExercise(step.exercise, t) : say(step.rule.titleKey)),
  content: <Step step={step} />,
  isFitted: step.exercise !== undefined,
});

function Single({
  exercise,
  path,
  labelKey,
}: {
  exercise: Exercise;
  path: string;
  labelKey: string;
}) {
  return (
    <ExerciseView
      exercise={exercise}
      onward={{ label: useScreen().say(labelKey), ...linkTo(path) }}
    />
  );
}

/** Once the exercise is passed, a button with the text of `labelKey` leads to `path`. */
export const exercisePage = (exercise: Exercise, path: string, labelKey: string): Page => ({
  title: ({ t }) => nameExercise(exercise, t),
  content: <Single {...{ exercise, path, labelKey }} />,
  isFitted: true,
});
