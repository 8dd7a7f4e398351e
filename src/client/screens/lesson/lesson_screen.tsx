import { COURSE_STEPS, getNextExercise } from "../../index";
import type { ScreenProps } from "../screen";
import { useScreen } from "../screen";
import { ExerciseView } from "./exercise";
import { ReadingView } from "./reading";
import { exerciseWithId } from "./use_lesson";

export interface LessonScreenProps extends ScreenProps {
  /** The id of a rule, an exercise or a puzzle. */
  id: string;
  /** Adds a Next button to a passed lesson. Called with the next id, if there is one. */
  onNext?: ((id: string | undefined) => void) | undefined;
  /** The board's `maxHeight`, in pixels. */
  maxBoardHeight?: number | undefined;
}

export function LessonView({ id, onNext, maxBoardHeight }: LessonScreenProps) {
  const { say } = useScreen();
  const index = COURSE_STEPS.findIndex((each) => each.id === id);
  const step = COURSE_STEPS[index];
  const next = step ? COURSE_STEPS[index + 1]?.id : getNextExercise(exerciseWithId(id))?.lesson.id;
  const [nextKey, listKey] = step ? ["NextLesson", "Learn"] : ["NextPuzzle", "Puzzles"];
  const onward = onNext && { label: say(next ? nextKey : listKey), onPress: () => onNext(next) };
  if (step && !step.exercise) return <ReadingView key={id} rule={step.rule} onward={onward} />;
  return <ExerciseView key={id} exercise={exerciseWithId(id)} {...{ onward, maxBoardHeight }} />;
}
