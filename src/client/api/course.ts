// The lessons in the order in which they are taken, and how far a learner has come.
import { PACK } from "../pack/data";
import { PUZZLES } from "../pack/puzzles";
import { getCompletedLessons, getReadRules } from "./progress";
import type { TutorialStorage } from "./storage";
import type { AnyTranslator } from "./translator";
import { say } from "./translator";
import type { Lesson, Rule } from "./types";

/** A lesson and its position in the course, or among the puzzles. */
export interface Exercise {
  lesson: Lesson;
  /** Absent for a puzzle. */
  rule?: Rule;
  /** 0 for a rule's first lesson. Practice lessons and puzzles count from 1. */
  number: number;
}

/** Each rule's lesson, and then its practice. */
export const COURSE: Exercise[] = PACK.rules.reduce<Exercise[]>(
  (course, rule) =>
    course.concat(
      rule.lesson ? [{ lesson: rule.lesson, rule, number: 0 }] : [],
      rule.practice.map((lesson, i) => ({ lesson, rule, number: i + 1 })),
    ),
  [],
);

/** A step of the course: an exercise, or else a rule with no lesson, which is only read. */
export interface CourseStep {
  id: string;
  rule: Rule;
  exercise: Exercise | undefined;
}

export const COURSE_STEPS: CourseStep[] = PACK.rules.reduce<CourseStep[]>(
  (steps, rule) =>
    steps.concat(
      rule.lesson ? [] : [{ id: rule.id, rule, exercise: undefined }],
      COURSE.filter((exercise) => exercise.rule === rule).map((exercise) => ({
        id: exercise.lesson.id,
        rule,
        exercise,
      })),
    ),
  [],
);

/** The ids of the steps and puzzles that the learner has passed or read. */
export const getDoneIds = (storage: TutorialStorage): string[] => [
  ...getCompletedLessons(storage),
  ...getReadRules(storage).filter((id) =>
    PACK.rules.some((rule) => rule.id === id && !rule.lesson),
  ),
];

export const DIFFICULTY_KEYS = {
  easy: "PuzzlesEasy",
  medium: "PuzzlesMedium",
  hard: "PuzzlesHard",
} as const;

let graded: Exercise[] | undefined;
let puzzlesById: Map<string, Exercise> | undefined;

/** The puzzles from easy to hard, and within a difficulty in the pack's order. */
export function getGradedPuzzles(): Exercise[] {
  graded ??= Object.keys(DIFFICULTY_KEYS)
    .map((level) => PUZZLES.filter(({ difficulty }) => difficulty === level))
    .reduce((all, level) => all.concat(level))
    .map((lesson, i) => ({ lesson, number: i + 1 }));
  return graded;
}

/** The lesson, practice lesson or puzzle with the given id. */
export function findExercise(id: string): Exercise | undefined {
  const inCourse = COURSE.find(({ lesson }) => lesson.id === id);
  if (inCourse) return inCourse;
  // A screen calls this on each render, and there may be thousands of puzzles.
  puzzlesById ??= new Map(getGradedPuzzles().map((puzzle) => [puzzle.lesson.id, puzzle]));
  return puzzlesById.get(id);
}

/** The next exercise in the course, or the next puzzle. */
export function getNextExercise(exercise: Exercise): Exercise | undefined {
  return exercise.rule ? COURSE[COURSE.indexOf(exercise) + 1] : getGradedPuzzles()[exercise.number];
}

export function nameExercise({ rule, number }: Exercise, t: AnyTranslator): string {
  if (!rule) return say(t, "PuzzleNumber", { number });
  const title = say(t, rule.titleKey);
  return number === 0 ? title : `${title} · ${say(t, "CourseExercise", { number })}`;
}

export interface CourseProgress {
  done: number;
  total: number;
  /** The first exercise that is not done. */
  next: Exercise | undefined;
  isFinished: boolean;
}

export function getCourseProgress(storage: TutorialStorage): CourseProgress {
  const completed = new Set(getCompletedLessons(storage));
  const left = COURSE.filter(({ lesson }) => !completed.has(lesson.id));
  const total = COURSE.length;
  return { done: total - left.length, total, next: left[0], isFinished: total > 0 && !left[0] };
}
