// Help for a learner who is stuck. It is all derived from the engine; a pack's author writes none.

import { PACK } from "../pack/data";
import { teamOf } from "../pack/teams";
import type { Move, MoveOutcome } from "../pack/types";
import { getDiagram } from "./diagram";
import { nameMove } from "./explanations";
import type { LessonState, LessonTurn } from "./lessons";
import { playLesson, startLesson } from "./lessons";
import { getLegalMoves } from "./moves";
import type { CellId } from "./outcome";
import { getScene } from "./scene";
import type { Diagram } from "./scene_types";
import { labelCell, nameSide } from "./scene_words";
import { getTaps } from "./taps";
import type { AnyTranslator } from "./translator";
import { say } from "./translator";
import type { Lesson, LessonHint, LessonTree } from "./types";

export interface HelpStep {
  kind: "rule" | "look" | "move";
  /** To show beside the diagram. */
  text: string;
  /** The text for someone who cannot see the diagram. */
  spoken: string;
  diagram: Diagram;
}

const MOST_SOLUTIONS = 6;

const hintOf = (state: LessonState): LessonHint => state.tree?.hint ?? state.lesson.hint;

export function countHelp(state: LessonState): number {
  const { rule, cells, among } = hintOf(state);
  return 1 + Number(rule !== undefined) + Number((cells ?? among) !== undefined);
}

export const nameMoves = (moves: Move[], t: AnyTranslator): string =>
  moves.map((move) => nameMove(move, t)).join(", ");

function lookStep(state: LessonState, t: AnyTranslator): HelpStep | undefined {
  const { cells, among } = hintOf(state);
  const [{ board }, { player }] = [state, state.lesson];
  const marking = (marked: { cell: CellId }[]): Diagram => ({
    ...getDiagram({ board, viewer: player }),
    marks: marked.map((mark) => ({ ...mark, name: "look" })),
  });
  if (cells) {
    const diagram = marking(cells.map((cell) => ({ cell })));
    const places = getScene(diagram, player)
      .cells.filter(({ marks }) => marks.includes("look"))
      .map((cell) => labelCell(cell, t, (owner) => nameSide(owner, player, t)))
      .join("; ");
    const [text, spoken] = [say(t, "HelpLookMarked"), say(t, "HelpLook", { places })];
    return { kind: "look", text, spoken, diagram };
  }
  if (!among) return undefined;
  const played = among
    .map((move) => getDiagram({ board, move, player, viewer: player }).marks)
    .reduce((all, marks) => all.concat(marks))
    .filter(({ name }) => name === "played");
  const text = say(t, "HelpAmong", { moves: nameMoves(among, t) });
  return { kind: "look", text, spoken: text, diagram: marking(played) };
}

/** A hint in steps: the rule, then where to look, then the move. Only the move is always given. */
export function getHelp(state: LessonState, t: AnyTranslator): HelpStep[] {
  const { board, lesson } = state;
  const hint = hintOf(state);
  const plain = getDiagram({ board, viewer: lesson.player });
  const steps: HelpStep[] = [];
  const rule = PACK.rules.find(({ id }) => id === hint.rule);
  if (rule) {
    const title = say(t, hint.isRuleLater ? "HelpRuleLater" : "HelpRule", {
      rule: say(t, rule.titleKey),
    });
    const text = [title, ...rule.generalTextKeys.map((key) => say(t, key))].join(" ");
    steps.push({ kind: "rule", text, spoken: text, diagram: plain });
  }
  const look = lookStep(state, t);
  if (look) steps.push(look);
  const text = say(t, "HelpMove", { move: nameMove(hint.move, t) });
  const diagram = getTaps(board, [hint.move], lesson.player)[0]?.preview() ?? plain;
  return [...steps, { kind: "move", text, spoken: text, diagram }];
}

function linesOf(tree: LessonTree): Move[][] {
  const lines: Move[][] = [];
  for (const { move, next } of tree.moves.filter(({ passes }) => passes))
    for (const rest of next ? linesOf(next) : [[]]) lines.push([move, ...rest]);
  return lines;
}

const solutions = new WeakMap<Lesson, Move[][]>();

/**
 * Up to six solutions, each a list of the learner's moves. The hints follow the first solution.
 * Solutions with a new first move come before the rest, and shorter solutions before longer.
 */
export function getSolutions(lesson: Lesson): Move[][] {
  const known = solutions.get(lesson);
  if (known) return known;
  const lines = lesson.tree ? linesOf(lesson.tree) : [];
  for (const move of lesson.tree ? [] : getLegalMoves(lesson.board, lesson.player))
    if (lines.length < MOST_SOLUTIONS && playLesson(startLesson(lesson), move).passes)
      lines.push([move]);
  // Before ES2019, `sort` need not be stable.
  const sorted = lines
    .map((line, i) => ({ line, i }))
    .sort((a, b) => a.line.length - b.line.length || a.i - b.i)
    .map(({ line }) => line);
  const starts = new Set<Move | undefined>();
  const distinct = sorted.filter(([first]) => !starts.has(first) && starts.add(first));
  const chosen = Array.from(new Set(distinct.concat(sorted))).slice(0, MOST_SOLUTIONS);
  solutions.set(lesson, chosen);
  return chosen;
}

/** Plays one of `getSolutions`. */
export function playSolution(lesson: Lesson, moves: Move[]): LessonTurn[] {
  let state = startLesson(lesson);
  return moves.map((move) => {
    const turn = playLesson(state, move);
    state = turn.next ?? state;
    return turn;
  });
}

/** The opponent's moves that refute a failing move. Empty if the move fails without any reply. */
export function getRefutation({ passes, outcome, replies, line }: LessonTurn): MoveOutcome[] {
  const learnersNext = line.findIndex(({ mover }) => mover === outcome.mover);
  return passes ? [] : replies.concat(learnersNext < 0 ? line : line.slice(0, learnersNext));
}

/** The final score and winner after the turn's `line`. Undefined if the line does not end the game. */
function finishOf({ outcome, replies, line }: LessonTurn) {
  const { score, winner } = line[line.length - 1] ?? replies[replies.length - 1] ?? outcome;
  const points = score[outcome.mover - 1] ?? 0;
  const other = Math.max(...score.filter((_, i) => teamOf(i + 1) !== teamOf(outcome.mover)));
  // A single point is how a game without a score marks its winner.
  const hasScore = PACK.scoreDecides && Math.max(points, other) > 1;
  return winner === undefined ? undefined : { points, other, winner, hasScore };
}

/** The learner's final score after the best move, if above this turn's and all lines are known. */
export function betterScore(state: LessonState, turn: LessonTurn): number | undefined {
  const played = finishOf(turn);
  let best = played;
  for (const move of getLegalMoves(state.board, state.lesson.player)) {
    const finish = finishOf(playLesson(state, move));
    if (!finish || !best) return undefined;
    if (finish.points - finish.other > best.points - best.other) best = finish;
  }
  return best?.hasScore && best.points > (played?.points ?? 0) ? best.points : undefined;
}

/** How the turn's `line` ends for the learner: the score, or else the result. */
export function explainLine(turn: LessonTurn, t: AnyTranslator): string | undefined {
  const finish = turn.line.length > 0 ? finishOf(turn) : undefined;
  if (!finish) return undefined;
  const { points, other, winner } = finish;
  if (finish.hasScore) return say(t, "LineScore", { own: points, other });
  const decided = winner === teamOf(turn.outcome.mover) ? "win" : "loss";
  return say(t, "LineResult", { result: winner === 0 ? "draw" : decided });
}
