// Help for a learner who is stuck. All of it comes from the engine, and none is typed.
import { getDiagram } from "./diagram";
import type { Move, MoveOutcome } from "./engine";
import { nameMove } from "./explanations";
import type { LessonState, LessonTurn } from "./lessons";
import { playLesson, startLesson } from "./lessons";
import { getLegalMoves } from "./moves";
import type { CellId } from "./outcome";
import { PACK } from "./pack_data";
import { getScene } from "./scene";
import type { Diagram } from "./scene_types";
import { labelCell, nameSide } from "./scene_words";
import { getTaps } from "./taps";
import type { AnyTranslator } from "./translator";
import { say } from "./translator";
import type { Lesson, LessonHint, LessonTree } from "./types";

export interface HelpStep {
  kind: "rule" | "look" | "move";
  /** To show beside its diagram. */
  text: string;
  /** The same for someone who cannot see the diagram. */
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
  const marking = (marked: CellId[]): Diagram => ({
    ...getDiagram({ board, viewer: player }),
    marks: marked.map((cell) => ({ cell, name: "look" })),
  });
  if (cells) {
    const diagram = marking(cells);
    const places = getScene(diagram, player)
      .cells.filter(({ marks }) => marks.includes("look"))
      .map((cell) => labelCell(cell, t, (owner) => nameSide(owner, player, t)))
      .join("; ");
    const [text, spoken] = [say(t, "HelpLookMarked"), say(t, "HelpLook", { places })];
    return { kind: "look", text, spoken, diagram };
  }
  if (!among) return undefined;
  const played = among
    .map((move) => getDiagram({ board, move, player }).marks)
    .reduce((all, marks) => all.concat(marks))
    .filter(({ name }) => name === "played");
  const text = say(t, "HelpAmong", { moves: nameMoves(among, t) });
  return { kind: "look", text, spoken: text, diagram: marking(played.map(({ cell }) => cell)) };
}

/** A hint in steps: the rule, then where to look, then the move. Only the last is always there. */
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
 * Up to six ways through the lesson, each as the learner's moves. The first is that of the hints.
 * Then come those that start differently, and the shortest first.
 */
export function getSolutions(lesson: Lesson): Move[][] {
  const known = solutions.get(lesson);
  if (known) return known;
  const lines = lesson.tree ? linesOf(lesson.tree) : [];
  for (const move of lesson.tree ? [] : getLegalMoves(lesson.board, lesson.player))
    if (lines.length < MOST_SOLUTIONS && playLesson(startLesson(lesson), move).passes)
      lines.push([move]);
  // Not every engine of JavaScript sorts stably.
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

/** The opponent's moves that show a failing move to be wrong. Empty if it fails all by itself. */
export function getRefutation({ passes, outcome, replies, line }: LessonTurn): MoveOutcome[] {
  const own = line.findIndex(({ mover }) => mover === outcome.mover);
  return passes ? [] : replies.concat(own < 0 ? line : line.slice(0, own));
}

/** The learner's points and lead once the turn's `line` is played. Undefined if that is not the end. */
function finishOf({ outcome, replies, line }: LessonTurn) {
  const { score, winner } = line[line.length - 1] ?? replies[replies.length - 1] ?? outcome;
  const own = score[outcome.mover - 1] ?? 0;
  const other = Math.max(...score.filter((_, i) => i !== outcome.mover - 1));
  // A single point is how a game without a score marks its winner.
  const hasScore = PACK.scoreDecides && Math.max(own, other) > 1;
  return winner === undefined ? undefined : { own, other, winner, hasScore };
}

/** The points that the best move ends on, if they are more than this turn's and every line is known. */
export function betterScore(state: LessonState, turn: LessonTurn): number | undefined {
  const played = finishOf(turn);
  let best = played;
  for (const move of getLegalMoves(state.board, state.lesson.player)) {
    const finish = finishOf(playLesson(state, move));
    if (!finish || !best) return undefined;
    if (finish.own - finish.other > best.own - best.other) best = finish;
  }
  return best?.hasScore && best.own > (played?.own ?? 0) ? best.own : undefined;
}

/** How the turn's `line` ends for the learner: the score, or else the result. */
export function explainLine(turn: LessonTurn, t: AnyTranslator): string | undefined {
  const finish = turn.line.length > 0 ? finishOf(turn) : undefined;
  if (!finish) return undefined;
  const { own, other, winner } = finish;
  if (finish.hasScore) return say(t, "LineScore", { own, other });
  const decided = winner === turn.outcome.mover ? "win" : "loss";
  return say(t, "LineResult", { result: winner === 0 ? "draw" : decided });
}
