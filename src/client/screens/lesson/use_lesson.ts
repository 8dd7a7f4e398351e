import { useEffect, useRef, useState } from "react";
import type {
  AnyTranslator,
  Exercise,
  LessonAction,
  LessonDisplay,
  LessonRun,
  Move,
} from "../../index";
import {
  advanceRun,
  COURSE,
  displayLesson,
  findExercise,
  getCourseProgress,
  nameExercise,
  recordRun,
  startRun,
} from "../../index";
import type { TutorialEvent } from "../events";
import { useAfter, useOnce } from "../hooks";
import { useReducedMotion } from "../kit";
import type { ScreenProps } from "../screen";

export type LessonOptions = Pick<ScreenProps, "t" | "language" | "storage" | "onEvent">;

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

type Options = LessonOptions & { t: AnyTranslator };

function eventsOf({ type }: LessonAction, { turn, hints, state }: LessonRun): TutorialEvent[] {
  if (type === "hint") return [{ type, step: hints }];
  if (type === "solution") return [{ type }];
  if (type !== "move" || !turn) return [];
  const { move } = turn.outcome;
  const played: TutorialEvent = { type, move, player: state.lesson.player };
  return turn.next ? [played] : [played, { type: turn.passes ? "pass" : "fail", move }];
}

export function useExercise(exercise: Exercise, { t, storage, onEvent }: Options): LessonHandle {
  const { lesson } = exercise;
  const isStill = useReducedMotion();
  const [isSaved, setSaved] = useState(true);
  const [kept, setRun] = useState(() => startRun(lesson));
  const run = kept.state.lesson === lesson ? kept : startRun(lesson);
  if (run !== kept) setRun(run);

  // Actions read the run from this ref, because a timer or handler may predate the last render.
  const latest = useRef(run);
  useEffect(() => {
    if (latest.current.state.lesson !== run.state.lesson) latest.current = run;
  }, [run]);

  /** Saves the run, and returns true if that has finished the course. */
  function record(before: LessonRun, after: LessonRun): boolean {
    // Every pass is saved, since the first may have failed to save, or gone to another storage.
    const isPass =
      after.turn !== before.turn &&
      !after.isSolutionShown &&
      after.turn?.passes === true &&
      !after.turn.next;
    if (!isPass && after.hasStumbled === before.hasStumbled) return false;
    if (!storage) return isPass && exercise === COURSE[COURSE.length - 1];
    const wasFinished = getCourseProgress(storage).isFinished;
    setSaved(recordRun(storage, after));
    return !wasFinished && getCourseProgress(storage).isFinished;
  }

  // Saves here rather than in an effect, since the app may close the screen before the next render.
  function act(action: LessonAction): void {
    const before = latest.current;
    const after = before.state.lesson === lesson ? advanceRun(before, action, isStill) : before;
    if (after === before) return;
    latest.current = after;
    setRun(after);
    const events = eventsOf(action, after).concat(record(before, after) ? { type: "finish" } : []);
    for (const event of events) onEvent?.({ ...event, lesson: lesson.id });
  }

  const [shot] = run.shots;
  useAfter(
    shot?.milliseconds,
    shot,
    () => latest.current.shots[0] === shot && act({ type: "tick" }),
  );
  useOnce(lesson, () => onEvent?.({ type: "start", lesson: lesson.id }));

  return {
    ...displayLesson(run, t),
    ...{ exercise, run, isSaved, act },
    title: nameExercise(exercise, t),
    play: (move) => act({ type: "move", move }),
  };
}

export function exerciseWithId(id: string): Exercise {
  const exercise = findExercise(id);
  if (!exercise) throw new RangeError(`There is no lesson, exercise or puzzle ${id}`);
  return exercise;
}

export const useLessonWithId = (id: string, options: Options) =>
  useExercise(exerciseWithId(id), options);
