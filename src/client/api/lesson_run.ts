// One sitting at a lesson, as a value. It is in no language, and it leaves timers to the client.
import { getDiagram, getOutcomeDiagram } from "./diagram";
import type { Board, Move, MoveOutcome } from "./engine";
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
  /** Plays that one of `getSolutions`. */
  | { type: "solution"; index: number }
  /** Plays the rest of the last turn's `line`. */
  | { type: "line" }
  | { type: "retry" }
  /** The first of `shots` has had its time. */
  | { type: "tick" };

export interface LessonRun {
  /** The learner's turn: the one to come, or once the lesson has stopped, the last. */
  state: LessonState;
  /** The last move that was judged. */
  turn: LessonTurn | undefined;
  /** The learner's moves of this try, or of the solution that is shown. */
  played: Move[];
  isSolutionShown: boolean;
  /** The moves on the board since the last action, to be explained. */
  told: MoveOutcome[];
  /** What is still to be shown of them, each with how many of them are over by then. */
  shots: (Shot & { over: number })[];
  /** The steps of this turn's hint that have been given. */
  hints: number;
  /** It was failed or needed help, before it was first passed. */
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

/** The moves one after the other, with a pause before each. `waiting` is the first pause's picture. */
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

/** The moves of the last turn's `line` that have not been on the board. */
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

/** After a miss at the first turn, the hints that were given for it stay. */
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
 * The run after an action. One that does not fit the moment changes nothing, but an illegal move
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

/** Stores what the run says of the learner, and returns whether it could. Call it at any time. */
export function recordRun(storage: TutorialStorage, run: LessonRun): boolean {
  const { id } = run.state.lesson;
  const wasShown = !isTutorialBannerHidden(storage);
  return [
    !(run.hasStumbled || run.hasPassed) || setNeedsReview(storage, id, run.hasStumbled),
    !run.hasPassed || completeLesson(storage, id),
    // So that it stays away when the pack gains a rule.
    !(wasShown && isTutorialBannerHidden(storage)) || hideTutorialBanner(storage),
  ].every(Boolean);
}
