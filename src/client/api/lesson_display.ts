// What a lesson's screen shows at one moment of a run.

import { PACK } from "../pack/data";
import { teamOf } from "../pack/teams";
import type { Board, Move, MoveOutcome } from "../pack/types";
import { chanceMoves } from "./chance";
import { getDiagram, getOutcomeDiagram, withoutThreats } from "./diagram";
import { explainMove, explainNotation, explainTurn, nameMove } from "./explanations";
import type { HelpStep } from "./help";
import { betterScore, countHelp, explainLine, getHelp, getSolutions, nameMoves } from "./help";
import { isSameJson } from "./json";
import type { LessonAction, LessonRun } from "./lesson_run";
import { isLearnersTurn, restOfLine } from "./lesson_run";
import { getLegalMoves, getMoveOutcome } from "./moves";
import type { Diagram } from "./scene_types";
import { nameSide } from "./scene_words";
import { getSeenMove, getView } from "./secrets";
import type { AnyTranslator } from "./translator";
import { say } from "./translator";

export interface LessonButton {
  label: string;
  action: LessonAction;
}

export interface LessonDisplay {
  /** `asking` is the learner's turn. `shown` follows a solution that the learner was shown. */
  status: "asking" | "moving" | "passed" | "failed" | "shown";
  /** "Your task", with the moves left while there is a move to make. */
  heading: string;
  task: string;
  /** The lesson's sentences. */
  text: string;
  /** The position as the learner sees it. During an animation, the position before the move. */
  board: Board;
  diagram: Diagram;
  /** The moves that may be played now. */
  moves: Move[];
  verdict: string;
  /** For a task about perfect play: how the game would end. */
  ending: string;
  /** What happened and why, a paragraph each. */
  story: string[];
  /** The steps of the hint that have been given. */
  hints: HelpStep[];
  /** The primary button first. After a pass, put your app's "Next" button before these. */
  buttons: LessonButton[];
  /** Plays out the best line, if some of its moves have not been shown. */
  line: LessonButton | undefined;
  otherSolutions: LessonButton[];
  /** Send this to screen readers whenever it changes. */
  announcement: string;
}

function statusOf(run: LessonRun): LessonDisplay["status"] {
  if (run.shots.length > 0) return "moving";
  if (isLearnersTurn(run)) return "asking";
  if (run.isSolutionShown) return "shown";
  return run.turn?.passes ? "passed" : "failed";
}

function restingDiagram(run: LessonRun, hint: HelpStep | undefined): Diagram {
  if (hint && hint.kind !== "rule") return hint.diagram;
  const last = run.told[run.told.length - 1];
  const [{ board }, viewer] = [run.state, run.state.lesson.player];
  const diagram = last ? getOutcomeDiagram(last, viewer) : getDiagram({ board, viewer });
  return isLearnersTurn(run) ? withoutThreats(diagram) : diagram;
}

/** How best play ends. After a miss, also the score that the learner could have had. */
function endingOf(run: LessonRun, t: AnyTranslator): string {
  const { turn, state } = run;
  if (!turn || run.shots.length > 0) return "";
  // If the line is one reply and was played, the story already says how the game ended.
  if (turn.line.length < 2 && restOfLine(run).length === 0) return "";
  const best = turn.passes ? undefined : betterScore(state, turn);
  return `${explainLine(turn, t)}${best ? ` ${say(t, "LineBest", { own: best })}` : ""}`;
}

/** Whether the mover certainly chooses the next move, whatever chance does first. */
function keepsTurn({ board, mover, nextPlayer, awaitsChance }: MoveOutcome): boolean {
  if (!awaitsChance || nextPlayer !== mover) return nextPlayer === mover;
  // With an external engine the client has only recorded answers, and none for chance's moves.
  const chances = PACK.answers ? undefined : chanceMoves(board, PACK.options);
  return chances?.every((move) => getMoveOutcome(board, move, mover).nextPlayer === mover) ?? false;
}

function shownBoard({ state, told, shots, isSolutionShown, turn }: LessonRun): Board {
  const last = told[(shots[0]?.over ?? told.length) - 1];
  if (last) return last.board;
  return turn && !isSolutionShown ? turn.before : state.board;
}

/** The explanations of the moves played. During an animation, only that of the last finished move. */
function storyOf(run: LessonRun, t: AnyTranslator): string[] {
  const { turn, told, shots } = run;
  const learner = run.state.lesson.player;
  const withName = (outcome: MoveOutcome, text = "") =>
    say(t, "MoveBy", {
      name: nameSide(outcome.mover, learner, t),
      move: text || nameMove(getSeenMove(outcome, learner), t),
    });
  function tell(outcome: MoveOutcome): string {
    if (outcome.mover === learner) return explainMove(outcome, "you", t);
    const text = explainMove(
      outcome,
      teamOf(outcome.mover) === teamOf(learner) ? "partner" : "bot",
      t,
    );
    return PACK.teams || PACK.hasSeatNames ? withName(outcome, text) : text;
  }
  if (shots[0] || !turn) return told.slice(0, shots[0]?.over).slice(-1).map(tell);
  const rest = restOfLine(run).map((outcome) => withName(outcome));
  // "You play again" would be false over a board that is locked.
  const stops = !turn.passes && told.length === 1 && keepsTurn(turn.outcome);
  return [
    ...told.map(tell),
    stops ? say(t, "LessonStops") : "",
    rest.length > 0 ? say(t, "LineMoves", { moves: rest.join(", ") }) : "",
    (run.isSolutionShown && explainNotation(t)) || "",
  ];
}

function buttonsOf(run: LessonRun, t: AnyTranslator): LessonButton[] {
  const button = (key: string, action: LessonAction) => ({ label: say(t, key), action });
  const retry = button(run.isSolutionShown ? "HelpNowYou" : "TryAgain", { type: "retry" });
  const hint = button("HelpAsk", { type: "hint" });
  const solution = button("HelpShowSolution", { type: "solution", index: 0 });
  return {
    asking: run.hints < countHelp(run.state) ? [hint, solution] : [solution],
    moving: run.isSolutionShown ? [retry] : [],
    passed: [retry],
    failed: [retry, hint, solution],
    shown: [retry],
  }[statusOf(run)];
}

/** Empty if every move passes the lesson. */
function otherSolutionsOf({ state: { lesson }, played }: LessonRun, t: AnyTranslator) {
  const task = PACK.tasks[lesson.task];
  if (!lesson.tree && task && "all" in task && task.all.length === 0) return [];
  return getSolutions(lesson)
    .map((moves, index) => ({ moves, index }))
    .filter(({ moves }) => !isSameJson(moves, played))
    .map(
      ({ moves, index }): LessonButton => ({
        label: nameMoves(moves, t),
        action: { type: "solution", index },
      }),
    );
}

function verdictOf(run: LessonRun, t: AnyTranslator): string {
  if (run.isSolutionShown) return say(t, "HelpSolution", { moves: nameMoves(run.played, t) });
  return run.turn && run.shots.length === 0 ? explainTurn(run.turn, t) : "";
}

export function displayLesson(run: LessonRun, t: AnyTranslator): LessonDisplay {
  const { board, lesson, movesLeft, taskKey } = run.state;
  const status = statusOf(run);
  const isAsking = status === "asking";
  const hints = isAsking && run.hints > 0 ? getHelp(run.state, t).slice(0, run.hints) : [];
  const hint = hints[hints.length - 1];
  const [task, verdict, ending] = [say(t, taskKey), verdictOf(run, t), endingOf(run, t)];
  const story = storyOf(run, t).filter(Boolean);
  const limit = isAsking ? ` · ${say(t, "MovesLeft", { count: movesLeft })}` : "";
  const news = hint ? [hint.spoken] : [verdict, ending, ...story, isAsking && run.turn ? task : ""];
  return {
    status,
    task,
    verdict,
    ending,
    story,
    hints,
    heading: say(t, "YourTask") + limit,
    text: lesson.textKeys.map((key) => say(t, key)).join(" "),
    board: getView(shownBoard(run), lesson.player),
    diagram: run.shots[0]?.diagram ?? restingDiagram(run, hint),
    moves: isAsking ? getLegalMoves(board, lesson.player) : [],
    buttons: buttonsOf(run, t),
    line:
      status !== "moving" && restOfLine(run).length > 0
        ? { label: say(t, "LineShow"), action: { type: "line" } }
        : undefined,
    otherSolutions: status === "passed" || status === "shown" ? otherSolutionsOf(run, t) : [],
    announcement: status === "moving" ? "" : news.filter(Boolean).join(" "),
  };
}
