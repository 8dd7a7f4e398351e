import type { Board, Move, MoveOutcome, TextKey } from "../pack/types";
import { lookUp } from "./json";
import { getMoveOutcome } from "./moves";
import { fulfilsTask, isBluff } from "./tasks";
import type { Lesson, LessonTree, PlainTextKey } from "./types";

/** A moment in a lesson at which the learner is to move. */
export interface LessonState {
  lesson: Lesson;
  board: Board;
  taskKey: PlainTextKey;
  /** The number of moves left, including the move that is due now. */
  movesLeft: number;
  tree: LessonTree | undefined;
}

export interface LessonTurn {
  /** The board on which the move was made. */
  before: Board;
  outcome: MoveOutcome;
  passes: boolean;
  verdictKey: TextKey;
  /** The opponent's answer. After a failing move, the defence that refutes it. */
  replies: MoveOutcome[];
  /**
   * The moves after `replies`. For a task about perfect play, best play to the end of the game.
   * After any other failing move, the opponent's immediate win, if there is one.
   */
  line: MoveOutcome[];
  /** Undefined once the lesson is passed or failed. */
  next: LessonState | undefined;
}

export function startLesson(lesson: Lesson): LessonState {
  const { board, taskKey, tree } = lesson;
  return { lesson, board, taskKey, movesLeft: lesson.within ?? lesson.par, tree };
}

function playOn(from: MoveOutcome, moves: Move[] = []): MoveOutcome[] {
  let last = from;
  return moves.map((move) => {
    last = getMoveOutcome(last.board, move, last.nextPlayer);
    return last;
  });
}

/** Judges a move in any kind of lesson, with no search. Throws a RangeError for an illegal move. */
export function playLesson(state: LessonState, move: Move): LessonTurn {
  const { lesson, tree } = state;
  const outcome = getMoveOutcome(state.board, move, lesson.player);
  const branch = tree?.moves.find((each) => each.move === outcome.move);
  if (outcome.mover !== lesson.player)
    throw new RangeError(`Cannot play ${move}: it is not the learner's`);
  const { task } = tree ?? lesson;
  const passes =
    branch?.passes ?? (task !== undefined && fulfilsTask(task, outcome, lesson.proved));
  const replies = playOn(outcome, branch?.replies);
  const last = replies[replies.length - 1] ?? outcome;
  const missKey = isBluff(outcome)
    ? "LessonBluff"
    : (tree?.missKey ?? lookUp(lesson.endingMissKeys ?? {}, `${outcome.move}`) ?? lesson.missKey);
  return {
    before: state.board,
    outcome,
    passes,
    verdictKey: branch?.verdictKey ?? (passes ? "LessonPassed" : missKey),
    replies,
    line: playOn(last, branch?.line ?? lookUp(lesson.lines ?? {}, `${outcome.move}`)),
    next: branch?.next && {
      lesson,
      board: last.board,
      taskKey: branch.next.taskKey,
      movesLeft: state.movesLeft - 1,
      tree: branch.next,
    },
  };
}
