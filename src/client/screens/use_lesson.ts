import { useEffect, useState } from "react";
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
import { useReducedMotion } from "./kit";
import type { ScreenProps } from "./setting";
import { settingOf } from "./setting";
import { progressChanged } from "./use_progress";

export interface LessonOptions extends Pick<ScreenProps, "t" | "language"> {
  /** Without it, no progress is kept. */
  storage?: TutorialStorage | undefined;
}

export interface LessonHandle extends LessonDisplay {
  exercise: Exercise;
  title: string;
  run: LessonRun;
  /** False if progress could not be stored. */
  isSaved: boolean;
  play(move: Move): void;
  /** Takes the `action` of a button. */
  act(action: LessonAction): void;
}

/** A lesson's state, for a screen of your own. Throws a RangeError for an id that the pack lacks. */
export function useLesson(id: string, options: LessonOptions = {}): LessonHandle {
  const exercise = findExercise(id);
  if (!exercise) throw new RangeError(`There is no lesson, exercise or puzzle ${id}`);
  const { storage } = options;
  const { t } = settingOf(options);
  const isStill = useReducedMotion();
  const [isSaved, setSaved] = useState(true);
  const [kept, setRun] = useState(() => startRun(exercise.lesson));
  const run = kept.state.lesson === exercise.lesson ? kept : startRun(exercise.lesson);
  if (run !== kept) setRun(run);

  const [shot] = run.shots;
  useEffect(() => {
    if (!shot) return undefined;
    const tick = (now: LessonRun) =>
      now.shots[0] === shot ? advanceRun(now, { type: "tick" }) : now;
    const timer = setTimeout(() => setRun(tick), shot.milliseconds);
    return () => clearTimeout(timer);
  }, [shot]);

  useEffect(() => {
    if (!storage) return;
    setSaved(recordRun(storage, run));
    progressChanged();
  }, [storage, run]);

  // From the run that is on the screen, so that two presses within one render count once.
  const act = (action: LessonAction) => setRun(advanceRun(run, action, isStill));
  return {
    ...displayLesson(run, t),
    ...{ exercise, run, isSaved, act },
    title: nameExercise(exercise, t),
    play: (move) => act({ type: "move", move }),
  };
}
