import { useEffect, useRef, useState } from "react";
import type {
  Exercise,
  LessonAction,
  LessonDisplay,
  LessonRun,
  Move,
  TutorialStorage,
} from "../index";
import {
  advanceRun,
  displayLesson,
  findExercise,
  nameExercise,
  recordRun,
  startRun,
} from "../index";
import type { ScreenProps } from "./context";
import { contextOf } from "./context";
import { useReducedMotion } from "./kit";

export interface LessonOptions extends Pick<ScreenProps, "t" | "language"> {
  /** Where to save progress. Without a storage, progress is not saved. */
  storage?: TutorialStorage | undefined;
}

export interface LessonHandle extends LessonDisplay {
  exercise: Exercise;
  title: string;
  run: LessonRun;
  /** False if progress could not be stored. */
  isSaved: boolean;
  play(move: Move): void;
  /** Performs the `action` of a `LessonButton`. */
  act(action: LessonAction): void;
}

/** A lesson's state, for a screen of your own. Throws a RangeError for an id that the pack lacks. */
export function useLesson(id: string, options: LessonOptions = {}): LessonHandle {
  const exercise = findExercise(id);
  if (!exercise) throw new RangeError(`There is no lesson, exercise or puzzle ${id}`);
  const { storage } = options;
  const { t } = contextOf(options);
  const isStill = useReducedMotion();
  const [isSaved, setSaved] = useState(true);
  const [kept, setRun] = useState(() => startRun(exercise.lesson));
  const run = kept.state.lesson === exercise.lesson ? kept : startRun(exercise.lesson);
  if (run !== kept) setRun(run);

  // Actions read the run from this ref, because a timer or handler may predate the last render.
  const latest = useRef(run);
  useEffect(() => {
    if (latest.current.state.lesson !== run.state.lesson) latest.current = run;
  }, [run]);

  const [shot] = run.shots;
  useEffect(() => {
    if (!shot) return undefined;
    const timer = setTimeout(() => {
      if (latest.current.shots[0] !== shot) return;
      latest.current = advanceRun(latest.current, { type: "tick" });
      setRun(latest.current);
    }, shot.milliseconds);
    return () => clearTimeout(timer);
  }, [shot]);

  // Saves here rather than in an effect, since the app may close the screen before the next render.
  function act(action: LessonAction): void {
    const before = latest.current;
    if (before.state.lesson !== run.state.lesson) return;
    const after = advanceRun(before, action, isStill);
    const isNews = after.hasPassed !== before.hasPassed || after.hasStumbled !== before.hasStumbled;
    latest.current = after;
    setRun(after);
    if (storage && isNews) setSaved(recordRun(storage, after));
  }

  return {
    ...displayLesson(run, t),
    exercise,
    run,
    isSaved,
    act,
    title: nameExercise(exercise, t),
    play: (move) => act({ type: "move", move }),
  };
}
