// A run is the state of a learner's attempts at one lesson. It holds no texts and starts no timers.

import type { Board, Move, MoveOutcome } from "../pack/types";
import { getDiagram, getOutcomeDiagram } from "./diagram";
import type { Shot } from "./frames";
import { getShots } from "./frames";
import { countHelp, getRefutation, getSolutions, playSolution } from "./help";
import type { LessonState, LessonTurn } from "./lessons";
import { playLesson, startLesson } from "./lessons";
import {
  completeLesson,
  hideTutorialBanner,
  isTutorialBannerHidden,
  setNeedsReview,
} from "./progress";
import type { Diagram } from "./scene_types";
import type { TutorialStorage } from "./storage";
import type { Lesson } from "./types";

const PAUSE_MILLISECONDS = 700;

export type LessonAction =
  | { type: "move"; move: Move }
  | { type: "hint" }
  /** Plays the solution with this index in `getSolutions`. */
  | { type: "solution"; index: number }
  /** Plays the rest of the last turn's `line`. */
  | { type: "line" }
  | { type: "retry" }
  /** The first of `shots` has been shown for its duration. */
  | { type: "tick" };

export interface LessonRun {
  /** The learner's next turn, or their last turn once the lesson is passed or failed. */
  state: LessonState;
  /** The last move that was judged. */
  turn: LessonTurn | undefined;
  /** The learner's moves in this attempt, or of the solution that is shown. */
  played: Move[];
  isSolutionShown: boolean;
  /** The moves played since the last action, which the screen explains. */
  told: MoveOutcome[];
  /** The rest of the animation. `over` is how many moves of `told` have finished by that shot. */
  shots: (Shot & { over: number })[];
  /** How many steps of this turn's hint have been given. */
  hints: number;
  /** The learner failed or asked for help before first passing the lesson. */
  hasStumbled: boolean;
  hasPassed: boolean;
}

export function startRun(lesson: Lesson): LessonRun {
  return {
    state: startLesson(lesson),
    turn: undefined,
    played: [],
    isSolutionShown: false,
    told: [],
    shots: [],
    hints: 0,
    hasStumbled: false,
    hasPassed: false,
  };
}

/** Animates the moves in order, with a pause before each. `waiting` is shown in the first pause. */
function shotsOf(
  { state }: LessonRun,
  board: Board,
  moves: MoveOutcome[],
  isStill: boolean,
  waiting?: Diagram,
) {
  const viewer = state.lesson.player;
  const shots: LessonRun["shots"] = [];
  for (const [over, outcome] of moves.entries()) {
    const previous = moves[over - 1];
    const diagram = previous ? getOutcomeDiagram(previous, viewer) : waiting;
    if (diagram)
      shots.push({
        diagram,
        arriving: diagram,
        flights: [],
        milliseconds: PAUSE_MILLISECONDS,
        over,
      });
    for (const shot of isStill ? [] : getShots(previous?.board ?? board, outcome, viewer))
      shots.push({ ...shot, over });
  }
  return shots;
}

const stumbled = (run: LessonRun) => ({ ...run, hasStumbled: run.hasStumbled || !run.hasPassed });

export const isLearnersTurn = ({ turn }: LessonRun): boolean => !turn || turn.next !== undefined;

/** The moves of the last turn's `line` that have not been shown yet. */
export const restOfLine = ({ turn, told }: LessonRun): MoveOutcome[] =>
  turn?.line.filter((outcome) => !told.includes(outcome)) ?? [];

function move(run: LessonRun, played: Move, isStill: boolean): LessonRun {
  const turn = playLesson(run.state, played);
  const told = [turn.outcome, ...(turn.passes ? turn.replies : getRefutation(turn))];
  return {
    ...(turn.passes ? run : stumbled(run)),
    turn,
    told,
    state: turn.next ?? run.state,
    played: [...run.played, turn.outcome.move],
    shots: shotsOf(run, run.state.board, told, isStill),
    hints: turn.passes ? 0 : run.hints,
    hasPassed: run.hasPassed || (turn.passes && !turn.next),
  };
}

/** After a miss at the first turn, that turn's hints stay. */
function retry(run: LessonRun): LessonRun {
  const { hasStumbled, hasPassed } = run;
  const hints = run.played.length === 1 && !run.turn?.passes ? run.hints : 0;
  return { ...startRun(run.state.lesson), hasStumbled, hasPassed, hints };
}

function hint(run: LessonRun): LessonRun {
  const asking = stumbled(isLearnersTurn(run) ? run : retry(run));
  return { ...asking, hints: Math.min(asking.hints + 1, countHelp(asking.state)) };
}

function solution(run: LessonRun, index: number, isStill: boolean): LessonRun {
  const { lesson } = run.state;
  const played = getSolutions(lesson)[index];
  if (!played) return run;
  const turns = playSolution(lesson, played);
  const told = turns.reduce<MoveOutcome[]>(
    (all, turn) => all.concat(turn.outcome, turn.replies),
    [],
  );
  const { board, player } = lesson;
  const first = getDiagram({ board, move: played[0] as Move, player, viewer: player });
  return {
    ...stumbled(retry(run)),
    turn: turns[turns.length - 1],
    played,
    told,
    isSolutionShown: true,
    hints: 0,
    shots: shotsOf(run, lesson.board, told, isStill, first),
  };
}

function line(run: LessonRun, isStill: boolean): LessonRun {
  const last = run.told[run.told.length - 1];
  if (!last) return run;
  const waiting = getOutcomeDiagram(last, run.state.lesson.player);
  const shots = shotsOf(run, last.board, restOfLine(run), isStill, waiting);
  return {
    ...run,
    told: [...run.told, ...restOfLine(run)],
    shots: shots.map((shot) => ({ ...shot, over: shot.over + run.told.length })),
  };
}

/**
 * The run after an action. An action that does not apply now is ignored, but an illegal move
 * throws a RangeError. With `isStill`, for reduced motion, pieces do not travel.
 */
export function advanceRun(run: LessonRun, action: LessonAction, isStill = false): LessonRun {
  if (action.type === "tick") return { ...run, shots: run.shots.slice(1) };
  if (action.type === "retry") return retry(run);
  if (action.type === "solution") return solution(run, action.index, isStill);
  if (run.shots.length > 0) return run;
  if (action.type === "hint") return hint(run);
  if (action.type === "line") return line(run, isStill);
  return isLearnersTurn(run) ? move(run, action.move, isStill) : run;
}

/** Saves the learner's progress from the run, and returns whether it was stored. Safe to call often. */
export function recordRun(storage: TutorialStorage, run: LessonRun): boolean {
  const { id } = run.state.lesson;
  const wasShown = !isTutorialBannerHidden(storage);
  return [
    !(run.hasStumbled || run.hasPassed) || setNeedsReview(storage, id, run.hasStumbled),
    !run.hasPassed || completeLesson(storage, id),
    // Store that the banner is hidden, so that it does not come back when the pack gains a rule.
    !(wasShown && isTutorialBannerHidden(storage)) || hideTutorialBanner(storage),
  ].every(Boolean);
}
